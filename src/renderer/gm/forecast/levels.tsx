// How a forecast draws the levels that characters end at.
import type { RuleSet } from '../../../core/engine/settings';
import { quantile } from '../../../core/forecast/odds';
import type { Levels } from '../../../core/forecast/tally';
import type { RouteOdds } from '../../../core/forecast/trial';
import { COLLAPSED } from '../../../core/rules/exposure/state';
import { percent } from './figures';

/** Cold fatigue, or one of the game's tracks. */
export interface Scale {
  name: string;
  most: number;
  /** One for each level, from 0. An answer from before the rules changed may have none. */
  sharesIn(levels: Levels): number[];
}

export const scalesOf = (rules: RuleSet, tracks: string[]): Scale[] => [
  ...(rules.cold.on ? [{ name: 'Fatigue', most: COLLAPSED, sharesIn: ({ fatigue }: Levels) => fatigue }] : []),
  ...tracks.map((id) => ({ ...rules.characters.tracks[id]!, sharesIn: (levels: Levels) => levels.tracks[id] ?? [] })),
];

/** The stylesheet has this many, after that of level 0. */
const SHADES = 6;

function shadeOf({ most }: Scale, level: number): number {
  if (most === 1) return level * 3;
  return Math.ceil((level * Math.min(SHADES, Math.max(COLLAPSED, most))) / most);
}

function levelWords({ name, most }: Scale, level: number): string {
  return most > 1 ? `at ${name.toLowerCase()} ${level}` : `${level ? '' : 'not '}${name.toLowerCase()}`;
}

const levelMark = ({ most }: Scale, level: number) => (most > 1 ? level : level ? 'yes' : 'no');

export function LevelBar({ of, scale, levels }: { of: string; scale: Scale; levels: Levels }) {
  const shares = scale.sharesIn(levels);
  const parts = shares
    .flatMap((share, level) => (share ? `${percent(share)} ${levelWords(scale, level)}` : []))
    .join(', ');
  return (
    <span className="fatigue-bar" role="img" aria-label={`${of}: ${parts}`} title={parts}>
      {shares.map((share, level) => (
        <i key={level} data-tired={shadeOf(scale, level)} style={{ flexGrow: share * 100 }}>
          <b>{percent(share)}</b>
        </i>
      ))}
    </span>
  );
}

/** Levels that share a shade are known by the lowest. */
export const LevelKey = ({ scale }: { scale: Scale }) => (
  <span className="fatigue-key" aria-hidden>
    {Array.from({ length: scale.most + 1 }, (_, level) => level)
      .filter((level) => !level || shadeOf(scale, level) > shadeOf(scale, level - 1))
      .map((level) => (
        <i key={level} data-tired={shadeOf(scale, level)}>
          {levelMark(scale, level)}
        </i>
      ))}
  </span>
);

export function LikelyLevels({ scale, odds }: { scale: Scale; odds: RouteOdds }) {
  return (
    <figure className="likely-fatigue">
      <figcaption>
        <strong>{scale.name} at the end</strong>
        <LevelKey scale={scale} />
      </figcaption>
      <ul tabIndex={0} aria-label={`Likely ${scale.name.toLowerCase()}`}>
        {odds.members.map((member) => (
          <li key={member.id}>
            <span>{member.name}</span>
            <LevelBar of={member.name} scale={scale} levels={member} />
            <strong title="Half of all runs end at this level or better">
              {levelMark(scale, Math.max(0, quantile(scale.sharesIn(member), 0.5)))}
            </strong>
          </li>
        ))}
      </ul>
    </figure>
  );
}
