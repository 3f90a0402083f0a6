// The saves that a game's triggers will call for, as a dry run meets them.
import { counted, listOf } from '../base/words';
import type { Member } from '../engine/member';
import { present, type Party } from '../engine/party';
import type { Trek } from '../engine/trek';

export interface SavesDue {
  /** The trigger's name. */
  against: string;
  count: number;
  /** Minutes until the first. */
  next: number;
}

/** "8 saves against Extreme cold" */
export const savesText = (count: number, against: string): string => `${counted(count, 'save')} against ${against}`;

export class SaveWatch {
  /** By member, the soonest first. */
  readonly due = new Map<string, SavesDue[]>();

  constructor(private readonly start: number) {}

  note({ party }: Trek, against: string, { id }: Member): void {
    const own = this.due.get(id) ?? [];
    const saves = own.find((each) => each.against === against);
    if (saves) saves.count += 1;
    else this.due.set(id, [...own, { against, count: 1, next: party.clock - this.start }]);
  }

  /** "8 saves against Extreme cold for everyone." */
  warnings(party: Party): string[] {
    const members = present(party);
    const all = members.flatMap(({ id, name }) => (this.due.get(id) ?? []).map((saves) => ({ name, ...saves })));
    return [...Map.groupBy(all, ({ against }) => against)].map(([against, each]) => {
      const most = Math.max(...each.map(({ count }) => count));
      const who = each.length === members.length ? 'everyone' : listOf(each.map(({ name }) => name));
      return `${each.some(({ count }) => count < most) ? 'Up to ' : ''}${savesText(most, against)} for ${who}.`;
    });
  }
}
