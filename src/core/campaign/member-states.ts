import { statesOf } from '../engine/fitness';
import type { Member } from '../engine/member';
import type { Game } from '../engine/trek';
import { levelText } from '../rules/characters/events';
import { levelsOf } from '../rules/characters/tracks';
import { explainedLevel } from '../rules/characters/words';
import { harmText } from '../rules/scene/creature';

/** Exhaustion can come from the march, the GM and the sun at once, and only the worst is told. */
function worstStates(game: Game, member: Member): string[] {
  const states = statesOf(game, member);
  const { exhaustion } = member.harm;
  const fromTheSun = harmText('exhaustion', exhaustion);
  if (!states.includes('exhausted') || !states.includes(fromTheSun)) return states;
  const isOnlyMild =
    exhaustion === 1 && !statesOf(game, { ...member, harm: { ...member.harm, exhaustion: 0 } }).includes('exhausted');
  const leftOut = exhaustion > 1 || isOnlyMild ? 'exhausted' : fromTheSun;
  return states.filter((state) => state !== leftOut);
}

/** What a roster says of a member. A level on a track comes with what it does. */
export function statesToTell(game: Game, member: Member): string[] {
  const levels = levelsOf(game.rules, member);
  return worstStates(game, member).map((state) => {
    const on = levels.find(({ track, level }) => levelText(track, level) === state);
    return on ? explainedLevel(game.rules, on.track, on.level) : state;
  });
}
