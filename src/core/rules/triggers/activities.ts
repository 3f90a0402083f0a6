// Work that the GM orders, such as hunting.
import { Refusal } from '../../base/refusal';
import { RANGING, spanOf } from '../../engine/activity';
import { startOrder } from '../../engine/clock';
import { canWalk, walkers } from '../../engine/fitness';
import { spendTime } from '../../engine/halt';
import type { Situation, Trek } from '../../engine/trek';
import { fire, isDue } from './firing';
import { triggersOn } from './occasions';
import type { Trigger } from './settings';

/** Undefined stands for the party or its guide. */
const doersOf = (activity: Trigger, at: Situation) =>
  (activity.who === 'each' ? walkers(at.game, at.party) : [undefined]).filter((member) =>
    isDue(activity, at, spanOf(at, RANGING), member),
  );

/** Those that the party could start here and now, with their ids. */
export const activitiesOpen = (at: Situation): [string, Trigger][] =>
  at.game.rules.triggers.on
    ? triggersOn(at.game.rules, 'activity').filter(([, activity]) => doersOf(activity, at).length > 0)
    : [];

export function undertake(trek: Trek, id: string): void {
  const activity = activitiesOpen(trek).find(([each]) => each === id)?.[1];
  if (!activity) throw new Refusal('invalid', 'The party cannot do that here and now.');
  const { name, minutes } = activity;
  if (!walkers(trek.game, trek.party).length) throw new Refusal('invalid', 'No one in the party is fit to.');
  const doers = doersOf(activity, trek);
  startOrder(trek);
  trek.log('activity', { name, minutes });
  spendTime(trek, RANGING, minutes, () => {
    for (const member of doers)
      if (!member || canWalk(trek.game, member)) fire(trek, id, trek, spanOf(trek, RANGING), member);
  });
}
