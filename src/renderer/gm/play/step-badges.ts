// What the badges of a previewed route say. Each tells the day and the chance only where they change.
import { sumOf } from '../../../core/base/terms';
import { CROSSING } from '../../../core/engine/step-cost';
import type { Preview, PreviewStep } from '../../../core/forecast/preview';
import type { Hex } from '../../../core/hex/geometry';
import { riskInSix, riskLabel } from '../../../core/rules/navigation/risk';
import { duration, timeOfDay } from '../../../core/world/time-words';
import type { LabelMark } from '../../map/mark-layout';

/** Badges need this many pixels to a map unit; further out only some steps get one. */
const ROOMY = 24;
/** Then they stand this far apart, so that the route shows between them. */
const FAR_APART = 44;
const DANGER = 3;

function riskOf({ risk, veers }: PreviewStep): LabelMark['rows'][number] | undefined {
  if (!risk) return undefined;
  if (veers) return { text: 'veers', tint: DANGER };
  if (risk.chance === null) return { text: 'no roll', tint: 'none' };
  return { text: riskLabel(risk), tint: Math.round(riskInSix(risk)) };
}

/** A river that is crossed on the way into a step's hex, and what the party boards or leaves there. */
function eventsOf({ steps, changes }: Pick<Preview, 'steps' | 'changes'>, index: number): LabelMark['rows'] {
  const rivers = steps[index]?.delays.filter(({ label }) => label.startsWith(CROSSING)) ?? [];
  const fords = rivers.length ? [`fords, ${duration(sumOf(rivers))}`] : steps[index]?.wades ? ['fords'] : [];
  const made = changes
    .filter(({ after }) => after === index + 1)
    .map(({ from, to }) => (to.kind === 'vessel' ? 'boards' : from.kind === 'vessel' ? 'lands' : 'mounts'));
  return [...fords, ...made].map((text) => ({ text }));
}

/** The end of the route comes first. No time is known from the step that the day's die will lose. */
export function stepBadges(
  path: readonly Hex[],
  { steps, lostAt, changes }: Pick<Preview, 'steps' | 'lostAt' | 'changes'>,
  today: number,
  scale: number,
): LabelMark[] {
  const badgeAt = (index: number, rows: LabelMark['rows'], needs?: string): LabelMark => ({
    id: `step ${index}`,
    hex: path[index + 1]!,
    sits: 'station',
    look: 'badge',
    rows,
    needs,
  });
  const timed = (index: number, told: { day: number; risk?: string | undefined }, needs?: string) => {
    const step = steps[index]!;
    const risk = riskOf(step);
    const [newDay, newRisk] = [step.day !== told.day, risk && risk.text !== told.risk];
    const time = { text: timeOfDay(step.clock), tint: newRisk ? undefined : risk?.tint };
    return badgeAt(
      index,
      [
        ...(newDay ? [{ text: `Day ${step.day}` }] : []),
        time,
        ...(risk && newRisk ? [risk] : []),
        ...eventsOf({ steps, changes }, index),
      ],
      needs,
    );
  };
  const end = Math.min(lostAt ?? Infinity, steps.length - 1);
  if (end < 0) return [];
  const badges = [end === lostAt ? badgeAt(end, [{ text: 'gets lost', tint: DANGER }]) : timed(end, { day: today })];
  const every = scale < ROOMY ? Math.ceil(FAR_APART / scale) : 1;
  let told: Parameters<typeof timed>[1] = { day: today };
  let dayToldBy: string | undefined;
  for (let index = every - 1; index <= end - Math.ceil(every / 2); index += every) {
    const step = steps[index]!;
    // A time without its day would pass for one of the day before.
    badges.push(timed(index, told, step.day === told.day ? dayToldBy : undefined));
    if (step.day !== told.day) dayToldBy = badges.at(-1)!.id;
    told = { day: step.day, risk: riskOf(step)?.text };
  }
  // These are told even where there is no room for every step.
  for (let index = -1; index < end; index++) {
    const rows = eventsOf({ steps, changes }, index);
    if (rows.length && !badges.some(({ id }) => id === `step ${index}`)) badges.splice(1, 0, badgeAt(index, rows));
  }
  return badges;
}
