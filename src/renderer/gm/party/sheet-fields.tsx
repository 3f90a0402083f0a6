// The parts of a character's sheet that the game's file names.
import { capitalised } from '../../../core/base/words';
import type { Sheet } from '../../../core/engine/member';
import type { RuleSet } from '../../../core/engine/settings';
import { effectsText, levelOn, ownStat, statOf } from '../../../core/rules/characters/tracks';
import { Chip, Field, NumberInput, Tick, toggled } from '../../ui/fields';

interface Props {
  rules: RuleSet;
  sheet: Sheet;
  onChange(part: Partial<Sheet>): void;
}

export function StatFields({ rules, sheet, onChange }: Props) {
  return Object.entries(rules.characters.stats).map(([id, { name, bonus }]) => {
    const [own, now] = [ownStat(rules, sheet, id), statOf(rules, sheet, id)];
    return (
      <Field key={id} label={name} help={now !== own ? `${now} as things stand.` : bonus && 'The bonus to the roll.'}>
        <NumberInput
          min={-10_000}
          max={10_000}
          step="any"
          value={own}
          onChange={(value) => onChange({ stats: { ...sheet.stats, [id]: value } })}
        />
      </Field>
    );
  });
}

export function withLevel({ tracks }: Sheet, id: string, level: number): Sheet['tracks'] {
  const others = Object.fromEntries(Object.entries(tracks).filter(([each]) => each !== id));
  return level ? { ...others, [id]: level } : others;
}

export function TrackFields({ rules, sheet, onChange }: Props) {
  return Object.entries(rules.characters.tracks).map(([id, track]) => {
    const { name, most, deathAt } = track;
    const level = levelOn(rules, sheet, id);
    const set = (level: number) => onChange({ tracks: withLevel(sheet, id, level) });
    const effects = effectsText(rules, track, level || 1);
    if (most === 1) {
      return (
        <div key={id} className="field">
          <Tick on={level > 0} onChange={(on) => set(Number(on))}>
            {name}
          </Tick>
          {effects && <small>{capitalised(effects)}.</small>}
        </div>
      );
    }
    const help = [effects && `At ${level || 1}: ${effects}.`, deathAt > 0 && `Death at ${deathAt}.`];
    return (
      <Field key={id} label={name} help={help.filter(Boolean).join(' ')}>
        <NumberInput min={0} max={most} value={level} onChange={set} />
      </Field>
    );
  });
}

export function MarkChips({ rules, sheet, onChange }: Props) {
  const marks = Object.entries(rules.characters.marks);
  if (!marks.length) return null;
  return (
    <div className="row">
      {marks.map(([id, { name }]) => (
        <Chip
          key={id}
          on={sheet.marks.includes(id)}
          onChange={(on) => onChange({ marks: toggled(sheet.marks, id, on) })}
        >
          {name}
        </Chip>
      ))}
    </div>
  );
}
