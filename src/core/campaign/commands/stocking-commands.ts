// The stocker works in the window, so that the GM can read its work first. These commands store it.
import { z } from 'zod';
import { Refusal } from '../../base/refusal';
import { same } from '../../base/same';
import { command, mapCommand, requireOnMap } from '../../engine/command';
import type { Simulation } from '../../engine/trek';
import { MOST_VESSELS, vesselSchema } from '../../engine/vessels';
import { hexKey } from '../../hex/geometry';
import { hexSchema } from '../../hex/grid';
import { encounterSettings } from '../../rules/encounters/settings';
import type { Draft } from '../../store/draft';
import { LINK } from '../../world/key/links';
import { siteById } from '../../world/legend';
import { pageSchema } from '../../world/pages';
import { newId, placeSchema } from '../../world/records';
import { keptBecause, packSchema, wordsOf, type Written } from '../../world/stocked';
import { SETTINGS_COMMANDS } from './settings-commands';

const stale = () => new Refusal('invalid', 'The campaign has changed since this was rolled. Roll it again.');

const apartFromLinks = (entry: Written) => [wordsOf(entry).replace(LINK, '[[]]'), { ...entry.stocked, digest: '' }];

/** What must be kept can only have its links put right. */
function requireReplaceable(before: Written | undefined, after: Written): void {
  if (before && keptBecause(before) && !same(apartFromLinks(before), apartFromLinks(after))) throw stale();
}

export const stockSchema = z.strictObject({
  /** The next id before and after. */
  ids: z.tuple([z.int(), z.int()]),
  places: z.array(z.strictObject({ hex: hexSchema, place: placeSchema })),
  pages: z.array(z.strictObject({ id: z.string().regex(/^\d+$/), page: pageSchema })),
  vessels: z
    .array(z.strictObject({ id: z.string(), vessel: vesselSchema }))
    .max(MOST_VESSELS)
    .default([]),
  encounters: encounterSettings.optional(),
});

export function putStock(draft: Draft, stock: z.infer<typeof stockSchema>, simulation: Simulation): void {
  const {
    ids: [first, nextId],
    places,
    pages,
    vessels,
    encounters,
  } = stock;
  const about = draft.the('about');
  if (about.nextId !== first || nextId < first || pages.some(({ id }) => Number(id) >= nextId)) throw stale();
  draft.put('about', '', { ...about, nextId });
  for (const { hex, place } of places) {
    requireOnMap(draft, [hex]);
    for (const site of place.sites) siteById(draft.the('legend'), site);
    requireReplaceable(draft.get('place', hexKey(hex)), place);
    draft.put('place', hexKey(hex), place);
  }
  for (const { id, page } of pages) {
    requireReplaceable(draft.get('page', id), page);
    draft.put('page', id, page);
  }
  for (const { id, vessel } of vessels) {
    requireOnMap(draft, [vessel.at]);
    if (!(Number(id) >= first && Number(id) < nextId)) throw stale();
    draft.put('vessel', id, vessel);
  }
  if (encounters)
    SETTINGS_COMMANDS.settings.run(draft, { map: draft.map, rules: { ...draft.the('rules'), encounters } }, simulation);
}

export const STOCKING_COMMANDS = {
  stock: mapCommand('stocking', stockSchema.shape, putStock),

  'lock-entry': mapCommand(
    'locking',
    { entry: z.union([z.strictObject({ hex: hexSchema }), z.strictObject({ page: z.string() })]), locked: z.boolean() },
    (draft, { entry, locked }) => {
      const [kind, key] = 'hex' in entry ? (['place', hexKey(entry.hex)] as const) : (['page', entry.page] as const);
      const record = draft.get(kind, key);
      if (!record?.stocked) throw new Refusal('missing', 'Only a stocked entry can be locked.');
      draft.put(kind, key, { ...record, stocked: { ...record.stocked, locked } });
    },
  ),

  /** With no id it is a new one, and a null pack removes it. */
  pack: command('a pack', { id: z.string().optional(), pack: packSchema.nullable() }, (draft, { id, pack }) => {
    if (id && !draft.get('pack', id)) throw new Refusal('missing', 'That pack is no longer in the campaign.');
    if (id || pack) draft.put('pack', id ?? newId(draft), pack ?? undefined);
  }),
};
