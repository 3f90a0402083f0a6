import { z } from 'zod';
import type { Fields } from '../../base/fields';
import { canWalk } from '../../engine/fitness';
import type { Member } from '../../engine/member';
import type { Party } from '../../engine/party';
import { moduleState, type Game } from '../../engine/trek';

export const NAVIGATION_PARTY = moduleState(
  {
    /** Today's. It starts afresh at dawn. */
    course: z.strictObject({
      die: z.number().nullable(),
      /** The die has hit, so there are no more checks. */
      hit: z.boolean(),
      veer: z.int().nullable(),
    }),
  },
  { course: { die: null, hit: false, veer: null } },
);

export const NAVIGATION_SHEET = moduleState({ ranger: z.boolean() }, { ranger: false });

declare module '../../engine/party' {
  interface Party extends Fields<typeof NAVIGATION_PARTY.fields> {}
}
declare module '../../engine/member' {
  interface Sheet extends Fields<typeof NAVIGATION_SHEET.fields> {}
}

export function guidingRanger(game: Game, { members, guide }: Party): Member | undefined {
  for (const member of members)
    if (member.ranger && member.id === guide && !member.leftAt && canWalk(game, member)) return member;
  return undefined;
}
