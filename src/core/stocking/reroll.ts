// Rerolls one entry, and with it all that tells of it.
import { Refusal } from '../base/refusal';
import { partyIds } from '../engine/party';
import type { Hex } from '../hex/geometry';
import { labelOf } from '../hex/grid';
import { playerNotesFor } from '../knowledge/player-notes';
import { placeAt } from '../world/land';
import { titleOf, type Page } from '../world/pages';
import { keptBecause, type Written } from '../world/stocked';
import { meetingWith, replaceMeeting } from './encounters';
import { writeFaction } from './factions';
import { writeIntroduction } from './introduction';
import { writePerson } from './people';
import { writePlace, writeSign, writeTies } from './places';
import { LEAD_DAYS, subjectsFor, writeRumour, type RumourKind } from './rumours';
import type { Stocker } from './stocker';

export type Target = { hex: Hex } | { page: string };

const REASONS = {
  written: 'is your own writing',
  edited: 'has been edited',
  locked: 'is locked',
  revealed: 'is known to the players',
};

/** A place whose text a party has heard counts as revealed. */
const entryAt = ({ draft }: Stocker, hex: Hex): Written => ({
  ...placeAt(draft, hex),
  revealed: partyIds(draft).some((party) => playerNotesFor(draft, party, hex) !== ''),
});

function requireUnkept(name: string, entry: Written, tellsOf?: string): void {
  const why = keptBecause(entry);
  if (!why) return;
  const reason = `“${name}” ${REASONS[why]}`;
  throw new Refusal(
    'invalid',
    tellsOf
      ? `${reason}, and would no longer be true if “${tellsOf}” were rerolled.`
      : `${reason}, so it stays as it is.`,
  );
}

const nameAt = ({ draft }: Stocker, hex: Hex) => placeAt(draft, hex).name || labelOf(draft.grid, hex);

/** Refuses if any of them must be kept. */
function dependantsOf(stocker: Stocker, id: string, name: string) {
  const pages = stocker.pages().filter(({ page }) => page.stocked?.of === id);
  const signs = stocker.stockedHexes().filter((hex) => stocker.stockedAt(hex)!.of === id);
  for (const { page } of pages) requireUnkept(titleOf(page), page, name);
  for (const hex of signs) requireUnkept(nameAt(stocker, hex), entryAt(stocker, hex), name);
  return { rumours: pages.filter(({ page }) => page.kind === 'rumour'), signs };
}

const tellerOf = (stocker: Stocker, { stocked, marks }: Page): Hex | undefined =>
  stocker.hexOf(stocked!.facts.teller) ??
  (marks && stocker.nearest(marks.hex, stocker.sitesOf('settlement'), Infinity)[0]);

export function rerollPlace(stocker: Stocker, hex: Hex): void {
  const place = placeAt(stocker.draft, hex);
  requireUnkept(nameAt(stocker, hex), entryAt(stocker, hex));
  // A sign gives way to a landmark, since its site has only the one.
  const { rumours, signs } = dependantsOf(stocker, place.stocked?.id ?? 'none', nameAt(stocker, hex));
  const meet = place.stocked?.facts.meet;
  const isSameKind =
    place.stocked?.table === (place.sites.length ? stocker.tableFor(stocker.sitesInOrder(hex)[0]!) : 'landmark');
  const needed = [rumours.length && 'rumour', isSameKind && signs.length && 'sign', isSameKind && meet && 'meet'];
  writePlace(
    stocker,
    hex,
    needed.flatMap((field) => field || []),
  );
  for (const sign of signs)
    if (stocker.stockedAt(hex)!.facts.sign) writeSign(stocker, sign, hex);
    else writePlace(stocker, sign);
  for (const { id, page } of rumours)
    writeRumour(stocker, tellerOf(stocker, page) ?? hex, hex, page.stocked!.facts.kind as RumourKind, id);
  replaceMeeting(stocker, meet, meetingWith(stocker, hex) ?? 'Old tracks, and nothing more.');
  writeTies(stocker, hex);
}

/** False if what it was about is gone. */
function rewritePage(stocker: Stocker, id: string, page: Page): boolean {
  const { table, facts, of = '' } = page.stocked!;
  if (table === 'faction') {
    dependantsOf(stocker, id, titleOf(page));
    if (!writeFaction(stocker, id)) return false;
    replaceMeeting(stocker, facts.meet, meetingWith(stocker, id));
    return true;
  }
  if (table === 'introduction') {
    const start = stocker.hexOf(facts.start) ?? stocker.sitesOf('settlement')[0];
    if (start) writeIntroduction(stocker, start, id);
    return start !== undefined;
  }
  if (table === 'person') {
    // Their name and their want are part of another entry's story.
    const faction = stocker.draft.get('page', of);
    const hex = stocker.hexOf(faction?.stocked?.facts.seat ?? of);
    const { first = '', letter = '', role = '', want = '', traits = '' } = facts;
    const who = {
      first,
      letter,
      role,
      want,
      traits: traits.split(','),
      full: page.title,
      isWoman: facts.sex === 'woman',
    };
    if (hex) writePerson(stocker, hex, who, faction ? stocker.pageLink(of) : stocker.link(hex), of, id);
    return hex !== undefined;
  }
  const [teller, kind] = [tellerOf(stocker, page), facts.kind as RumourKind];
  if (!teller) return false;
  const others = subjectsFor(stocker, teller, kind, 4);
  if (kind === 'lead' && !others.length)
    others.push(...subjectsFor(stocker, teller, 'true', 12).filter((hex) => stocker.days(teller, hex) <= LEAD_DAYS));
  const subject = others.length ? stocker.random.pick(others) : kind === 'false' && stocker.hexOf(facts.subject);
  if (!subject)
    throw new Refusal('missing', 'Everything near enough has its rumour. Reroll the place that this one tells of.');
  writeRumour(stocker, teller, subject, kind, id);
  return true;
}

export function rerollPage(stocker: Stocker, id: string): void {
  const page = stocker.draft.get('page', id);
  if (!page) throw new Refusal('missing', 'That page is no longer in the notebook.');
  requireUnkept(titleOf(page), page);
  if (!rewritePage(stocker, id, page))
    throw new Refusal('missing', `“${titleOf(page)}” cannot be rerolled, since what it was about is no longer there.`);
}
