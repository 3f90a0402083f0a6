// The chance that a march or a camp brings a character down, worked out from the saves that it calls for.
import { clamp } from '../../base/terms';
import type { Activity } from '../../engine/activity';
import type { Member } from '../../engine/member';
import type { Trek } from '../../engine/trek';
import { surroundingsOf, warmthCount, type Surroundings } from './cold-level';
import { fatigueEffects } from './fatigue';
import { SAVE_DIE, coldModifier, minutesToSave, saveEveryFor } from './hypothermia-save';
import { COLLAPSED, FALTERING } from './state';

const failing = (target: number, modifier: number) =>
  Math.min(1, Math.max(0, (target - modifier - 1) / SAVE_DIE.sides));

const aroundIn = (trek: Trek, { still, working, with: comforts }: Activity, night: boolean) =>
  surroundingsOf(trek, { still, working, with: comforts, night, start: trek.party.clock })!;

/** The minutes at which a member saves against the cold, and what they are exposed to then. */
function savesOn(trek: Trek, member: Member, activity: Activity, start: number, end: number): [number, Surroundings][] {
  const dusk = clamp(trek.day.dusk - trek.party.clock, start, end);
  const saves: [number, Surroundings][] = [];
  const add = (night: boolean, from: number, until: number) => {
    const around = aroundIn(trek, activity, night);
    const every = saveEveryFor(trek.rules, member, around);
    if (every === 'day' && saves.length) return;
    const gap = typeof every === 'number' ? Math.ceil(every) : Infinity;
    for (let at = from + minutesToSave(trek.rules, member, around); at <= until; at += gap) saves.push([at, around]);
  };
  if (start < dusk) add(false, start, dusk);
  if (dusk < end) add(true, dusk, end);
  return saves;
}

/**
 * For an activity from `start` to `end` minutes from now, under today's weather, and leaving out a night's rest. For someone who has collapsed already, it
 * is the chance that death threatens.
 */
export function collapseOdds(trek: Trek, member: Member, activity: Activity, start: number, end: number): number {
  const { rules, game } = trek;
  const saves = savesOn(trek, member, activity, start, end);
  if (member.fatigue + saves.length < FALTERING) return 0;

  const penalty = (fatigue: number) => fatigueEffects(rules, fatigue).rolls;
  const isWarm = activity.still && warmthCount(member, aroundIn(trek, activity, false)) > 0;
  const holdsUp = isWarm ? 1 : 1 - failing(member.save, penalty(FALTERING));
  // A Markov chain over levels of fatigue. The last level is the mishap, and nothing leaves it.
  const last = Math.max(COLLAPSED, member.fatigue + 1);
  const shares = Array<number>(last + 1).fill(0);
  shares[member.fatigue] = 1;
  let walked = start;
  const walkTo = (minute: number) => {
    const falls = shares[FALTERING]! * (1 - holdsUp ** Math.floor((minute - walked) / rules.cold.collapseMinutes));
    shares[FALTERING]! -= falls;
    shares[COLLAPSED]! += falls;
    walked = minute - ((minute - walked) % rules.cold.collapseMinutes);
  };
  for (const [minute, around] of saves) {
    walkTo(minute);
    const modifier = coldModifier(game, member, around);
    for (let fatigue = last - 1; fatigue >= member.fatigue; fatigue--) {
      const fails = shares[fatigue]! * failing(member.save, modifier + penalty(fatigue));
      shares[fatigue]! -= fails;
      shares[fatigue + 1]! += fails;
    }
  }
  walkTo(end);
  return shares[last]!;
}
