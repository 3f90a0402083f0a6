import { ArrowDown, ArrowUp } from 'lucide-react';
import { memo } from 'react';
import { labelOf } from '../../../core/hex/grid';
import { ORDERS, sectionTitle, type Row, type Section, type Subject } from '../../../core/world/key/book';
import { hexOfMark, titleOf } from '../../../core/world/pages';
import { Choice } from '../../ui/fields';
import { PageEntry } from '../notebook/PageEntry';
import { useCampaign } from '../store';
import { PlaceEntry, placeFacts, placeTitle } from './PlaceEntry';
import { setQuery, useBook } from './state';

function PlaceOrder() {
  const { by, down } = useBook(({ query }) => query);
  return (
    <div className="place-order">
      <Choice
        aria-label="Order of places"
        value={by}
        options={ORDERS.map((each) => [each, `by ${each}`] as const)}
        onChange={(by) => setQuery({ by, down: false })}
      />
      <button
        type="button"
        className="quiet"
        aria-label="Reverse the order"
        aria-pressed={down}
        onClick={() => setQuery({ down: !down })}
      >
        {down ? <ArrowDown /> : <ArrowUp />}
      </button>
    </div>
  );
}

const Heading = ({ section }: { section: Section }) => (
  <>
    <h2>{sectionTitle(section)}</h2>
    {section === 'place' && <PlaceOrder />}
  </>
);

function ContentsLine({ subject }: { subject: Subject }) {
  const campaign = useCampaign();
  const page = 'page' in subject ? campaign.get('page', subject.page) : undefined;
  const hex = 'hex' in subject ? subject.hex : hexOfMark(campaign, page?.marks);
  const isPlace = 'hex' in subject;
  return (
    <p className="contents-line" data-searched>
      <strong>{isPlace ? placeTitle(campaign, subject.hex) : page && titleOf(page)}</strong>
      <small>{isPlace ? placeFacts(campaign, subject.hex) : page?.revealed && 'known to the players'}</small>
      {hex && <span>{labelOf(campaign.grid, hex)}</span>}
    </p>
  );
}

/** It is not drawn again as the book scrolls. */
export const BookRow = memo(function BookRow({ row, contents }: { row: Row; contents: boolean }) {
  if ('count' in row) return <Heading section={row.section} />;
  if (contents) return <ContentsLine subject={row} />;
  return 'hex' in row ? <PlaceEntry subject={row} /> : <PageEntry subject={row} />;
});
