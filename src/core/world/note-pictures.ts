// Pictures in notes. A note names one as `![words](pictures/NAME)`, and the campaign holds it while any note does.
import { LIMITS } from '../base/limits';
import { Refusal } from '../base/refusal';
import type { Campaign } from '../store/campaign';
import type { RecordChange } from '../store/changes';
import type { Draft } from '../store/draft';
import type { Kind } from '../store/kinds';
import { everyMap, type CampaignView, type MapView } from '../store/view';
import { pictureData } from './pictures';

export const PICTURE_FOLDER = 'pictures/';

/** No note can name a traced map or a symbol, whose ids are plain numbers. */
const NAME = String.raw`[0-9a-f]{16}\.(?:png|jpeg|webp)`;
const WHOLE_NAME = new RegExp(`^${NAME}$`);

/** Its groups are the words and the name. */
export const PICTURE = new RegExp(String.raw`!\[([^[\]\n]{0,500})\]\(${PICTURE_FOLDER}(${NAME})\)`, 'g');

export const isPictureName = (name: string): boolean => WHOLE_NAME.test(name);

export const pictureText = (name: string, words = ''): string =>
  `![${words
    .replace(/[[\]\\|`\s]+/g, ' ')
    .trim()
    .slice(0, LIMITS.name)}](${PICTURE_FOLDER}${name})`;

/** For where a picture cannot be shown, and its name is only noise. */
export const picturesAsWords = (text: string): string =>
  text.includes(PICTURE_FOLDER) ? text.replace(PICTURE, (_, words: string) => `[${words || 'A picture'}]`) : text;

export const bytesIn = (data: string): number => Math.floor(((data.length - data.indexOf(',') - 1) * 3) / 4);

export const TOO_LARGE_FOR_NOTE = `A picture in a note holds at most ${LIMITS.notePictureMegabytes} MB`;

export const notePictureData = pictureData.refine(
  (data) => bytesIn(data) <= LIMITS.notePictureMegabytes * 2 ** 20 + 2,
  TOO_LARGE_FOR_NOTE,
);

/** The same picture has the same name in every campaign, so it is stored once. Two lanes of MurmurHash3's mixing. */
export function pictureNameOf(data: string): string {
  let [high, low] = [0x9e3779b9, 0x7f4a7c15];
  for (let at = 0; at < data.length; at++) {
    const code = data.charCodeAt(at);
    high = Math.imul(high ^ code, 0x85ebca6b);
    high ^= high >>> 13;
    low = Math.imul(low ^ code, 0xc2b2ae35);
    low ^= low >>> 16;
  }
  const digits = [high, low].map((lane) => (lane >>> 0).toString(16).padStart(8, '0'));
  return `${digits.join('')}.${data.slice('data:image/'.length, data.indexOf(';'))}`;
}

export const picturesNamedIn = (text: string): string[] =>
  text.includes(PICTURE_FOLDER) ? [...text.matchAll(PICTURE)].map(([, , name]) => name!) : [];

/** Each picture that these texts name and the campaign has, by name. */
export function picturesFor(view: CampaignView, texts: string[]): Map<string, string> {
  return new Map(
    [...new Set(texts.flatMap(picturesNamedIn))].sort().flatMap((name) => {
      const picture = view.get('picture', name);
      return picture ? [[name, picture.data] as const] : [];
    }),
  );
}

/** The fields that hold Markdown, by kind of record. */
const NOTE_FIELDS: Partial<Record<Kind, string[]>> = {
  place: ['playerNotes', 'notes'],
  page: ['playerNotes', 'notes'],
  note: ['text'],
};

const namedByRecord = (kind: Kind, record: unknown): string[] =>
  (record ? (NOTE_FIELDS[kind] ?? []) : []).flatMap((field) =>
    picturesNamedIn((record as Record<string, string>)[field]!),
  );

function namedAnywhere(campaign: MapView): Set<string> {
  return new Set(
    (Object.keys(NOTE_FIELDS) as Kind[]).flatMap((kind) =>
      (campaign.mapKinds.has(kind) ? everyMap(campaign) : [campaign]).flatMap((view) =>
        view.keys(kind).flatMap((key) => namedByRecord(kind, view.get(kind, key))),
      ),
    ),
  );
}

function requireRoom(draft: Draft): void {
  const names = draft.keys('picture').filter(isPictureName);
  const bytes = names.reduce((sum, name) => sum + bytesIn(draft.get('picture', name)!.data), 0);
  if (bytes > LIMITS.allNotePicturesMegabytes * 2 ** 20)
    throw new Refusal(
      'limit',
      `A campaign’s notes hold at most ${LIMITS.allNotePicturesMegabytes} MB of pictures. Remove some first.`,
    );
}

/**
 * Makes the pictures follow some changes to notes: those `offered` that the notes now name come in, and those that no
 * note names any longer go. Returns whether any did.
 */
export function settlePictures(draft: Draft, changes: RecordChange[], offered: readonly string[]): boolean {
  const [before, after] = (['before', 'after'] as const).map(
    (side) => new Set(changes.flatMap((change) => namedByRecord(change.kind, change[side]))),
  ) as [Set<string>, Set<string>];
  const dropped = [...before].filter((name) => !after.has(name) && draft.get('picture', name));
  const named = dropped.length ? namedAnywhere(draft) : after;
  const gone = dropped.filter((name) => !named.has(name));
  for (const name of gone) draft.put('picture', name, undefined);

  const added = offered
    .map((data) => ({ name: pictureNameOf(data), data }))
    .filter(({ name }) => after.has(name) && !draft.get('picture', name));
  for (const { name, data } of added) draft.put('picture', name, { data });
  if (added.length) requireRoom(draft);
  return gone.length + added.length > 0;
}

/** For a campaign that is being made, and has no steps yet. */
export function addNamedPictures(campaign: Campaign, offered: readonly string[]): void {
  const named = offered.length ? namedAnywhere(campaign) : new Set();
  for (const data of offered) {
    const name = pictureNameOf(data);
    if (named.has(name)) campaign.put('picture', name, { data });
  }
}
