// Work that the GM orders, such as hunting.
import { Refusal } from '../../base/refusal';
import { RANGING, spanOf } from '../../engine/activity';
import { startOrder } from '../../engine/clock';
import { areMet } from '../../engine/conditions';
import { walkers } from '../../engine/fitness';
import { spendTime } from '../../engine/halt';
import type { Situation, Trek } from '../../engine/trek';
import { fire } from './firing';
import { triggersOn } from './occasions';
import type { Trigger } from './settings';

/** Those that the party could start here and now, with their ids. */
export const activitiesOpen = (at: Situation): [string, Trigger][] =>
  at.game.rules.triggers.on
    ? triggersOn(at.game.rules, 'activity').filter(([, activity]) => areMet(activity, at, spanOf(at, RANGING)))
    : [];

export function undertake(trek: Trek, id: string): void {
  const activity = activitiesOpen(trek).find(([each]) => each === id)?.[1];
  if (!activity) throw new Refusal('invalid', 'The party cannot do that here and now.');
  const { name, minutes, who } = activity;
  if (!walkers(trek.game, trek.party).length) throw new Refusal('invalid', 'No one in the party is fit to.');
  startOrder(trek);
  trek.log('activity', { name, minutes });
  spendTime(trek, RANGING, minutes, () => {
    for (const member of who === 'each' ? walkers(trek.game, trek.party) : [undefined])
      fire(trek, id, trek, spanOf(trek, RANGING), member);
  });
}
