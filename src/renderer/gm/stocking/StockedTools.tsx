import { Dices, Lock, LockOpen } from 'lucide-react';
import { refusalOf } from '../../../core/base/refusal';
import { hexKey } from '../../../core/hex/geometry';
import { reroll } from '../../../core/stocking/stock';
import type { Subject } from '../../../core/world/key/book';
import { isUnwritten, keptBecause } from '../../../core/world/stocked';
import { Hint } from '../../ui/Hint';
import { notify } from '../notices/state';
import { send } from '../service';
import { current, useCampaign } from '../store';
import { freshSeed } from './fields';

function rerollEntry(subject: Subject): void {
  const refusal = refusalOf(() => void send(reroll(current().campaign, subject, freshSeed())));
  if (refusal) notify(refusal.message, true);
}

/** Reroll and Lock, for as long as an entry is as the stocker wrote it. */
export function StockedTools({ subject }: { subject: Subject }) {
  const campaign = useCampaign();
  const entry = 'hex' in subject ? campaign.get('place', hexKey(subject.hex)) : campaign.get('page', subject.page);
  const why = entry && keptBecause(entry);
  if (!entry?.stocked || isUnwritten(entry) || (why && why !== 'locked')) return null;
  const { locked } = entry.stocked;
  // A row of the book is a subject with more fields.
  const target = 'hex' in subject ? { hex: subject.hex } : { page: subject.page };
  return (
    <>
      <Hint text="Reroll, with all that tells of it">
        <button
          type="button"
          className="quiet"
          aria-label="Reroll"
          disabled={locked}
          onClick={() => rerollEntry(subject)}
        >
          <Dices />
        </button>
      </Hint>
      <Hint text={locked ? 'Locked against rerolls' : 'Lock against rerolls'}>
        <button
          type="button"
          className="quiet"
          aria-label="Lock"
          aria-pressed={locked}
          onClick={() => void send({ type: 'lock-entry', entry: target, locked: !locked })}
        >
          {locked ? <Lock /> : <LockOpen />}
        </button>
      </Hint>
    </>
  );
}
