import type { Pips } from '../../core/rules/characters/words';

export function TrackPips({ name, level, most, isGrave }: Pips) {
  return (
    <span className="pips" role="img" aria-label={`${name} ${level}`} data-grave={isGrave || undefined}>
      {Array.from({ length: most }, (_, index) => (
        <i key={index} data-full={index < level || undefined} />
      ))}
    </span>
  );
}
