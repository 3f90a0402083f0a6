// Of notes that Coldtrail exported, only what was edited comes back.
import { nameKey, named } from '../../core/base/name-key';
import { paragraphsOf, withNotes } from '../../core/campaign/editing/with-notes';
import { hexKey } from '../../core/hex/geometry';
import { hexFromLabel } from '../../core/hex/grid';
import { mapEditionOf } from '../../core/players/map-edition';
import type { Campaign } from '../../core/store/campaign';
import type { Notes as Texts } from '../../core/world/key/links';
import { placeAt, sitesAt } from '../../core/world/land';
import { terrainsOf } from '../../core/world/legend';
import type { Tally } from '../common/source-map/tally';
import { marksOf, unmarked } from '../key-table/marks';
import type { Match, Reviser } from '../key-table/merge';
import { publicPartsOf } from './edits';
import { PARTS, checksumOf, type Exported, type Part } from './exported';
import { readNotes, type Notes } from './read';
import { writeKeyNotes } from './write';

export const TEXTS = ['notes', 'playerNotes'] as const;

/** What an export would have now. */
export function exportedNow(campaign: Campaign): Pick<Notes, 'exported' | 'pages'> {
  const files = writeKeyNotes(mapEditionOf(campaign, { audience: 'gm' })).map(([path, text]) => ({ path, text }));
  return files.length > 1 ? readNotes(files, '') : { exported: [], pages: [] };
}

/** An export rewrites links and escapes HTML. Lines that come back as they left are put as the GM had them. */
export function restorer(place: Texts, now: Texts | undefined): (text: string) => string {
  const originals = new Map<string, string>();
  for (const part of TEXTS) {
    const [written, own] = [now?.[part] ?? '', place[part]].map((text) => text.trim().split(/\r\n?|\n/)) as [
      string[],
      string[],
    ];
    if (written.length === own.length) written.forEach((line, index) => originals.set(line, own[index]!));
  }
  return (text) =>
    text
      .split('\n')
      .map((line) => originals.get(line) ?? line)
      .join('\n');
}

/** Parts the lines of a players' note into those that may be shown, and those that hold a line of the secret notes. */
export function screened(text: string, { notes, playerNotes }: Texts): [open: string, secret: string[]] {
  const secrets = notes
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /[\p{L}\d]/u.test(line) && !playerNotes.includes(line));
  const isSecret = (line: string) =>
    secrets.some((secret) => (secret.length < 12 ? line.trim() === secret : line.includes(secret)));
  const lines = text.split('\n');
  const held = lines.filter(isSecret);
  return held.length
    ? [
        lines
          .filter((line) => !isSecret(line))
          .join('\n')
          .replace(/\n{3,}/g, '\n\n')
          .trim(),
        held,
      ]
    : [text, []];
}

export const without = (text: string, known: string[]): string => {
  const old = new Set(known.flatMap(paragraphsOf));
  return paragraphsOf(text)
    .filter((paragraph) => !old.has(paragraph))
    .join('\n\n');
};

export function reviserOf(campaign: Campaign, exported: Exported[]): Reviser {
  const byHex = (list: Exported[]) =>
    new Map(
      list.toReversed().flatMap((file) => {
        const hex = hexFromLabel(campaign.grid, file.label);
        return hex ? [[hexKey(hex), file] as const] : [];
      }),
    );
  const [given, current] = [byHex(exported), byHex(exportedNow(campaign).exported)];
  const terrains = terrainsOf(campaign.the('legend'));
  const ownName = checksumOf(campaign.the('about').name);

  return (match: Match, leftOut: Tally): Match => {
    const { hex, label } = match;
    const [file, now, old] = [given.get(hexKey(hex)), current.get(hexKey(hex)), placeAt(campaign, hex)];
    if (!file) return match;
    // A hex with nothing in it may as well be of another campaign with the same name.
    const stamp = file.stamp?.campaign === ownName && (now || !file.stamp.whole) ? file.stamp : undefined;
    const differs = (part: Part) => file.checksums[part] !== now?.checksums[part];
    const isEdited = (part: Part) => differs(part) && file.checksums[part] !== stamp?.parts[part];
    // The folder was read without the campaign, which knows its own terrains and what its players' text held.
    const [read, open] = [publicPartsOf(file), publicPartsOf(file, { playerNotes: now?.playerNotes ?? '', terrains })];
    const texts = {
      notes: match.place.notes.replace(read.secret, () => (read.secret ? open.secret : '')).trim(),
      playerNotes: (match.place.playerNotes ?? '').replace(read.playerNotes, () => open.playerNotes),
    };
    // A remark in place of the whole line takes no site away.
    const keepsSites = !open.terrain && !file.sites;
    const replace = PARTS.filter(
      (part) =>
        isEdited(part) &&
        stamp?.whole &&
        stamp.parts[part] === now?.checksums[part] &&
        !(part === 'sites' && keepsSites),
    );
    if (stamp?.whole && PARTS.some((part) => differs(part) && !isEdited(part)))
      leftOut.add('Hexes changed here since the export, which keep those changes', label);

    const restored = restorer(old, now);
    const [notes, playerNotes] = TEXTS.map((part) => {
      const text = texts[part];
      if (replace.includes(part)) return restored(text);
      // Other notes about the hex are joined to its file, and are added even if that is untouched.
      const added = restored(without(text, isEdited(part) ? TEXTS.map((each) => now?.[each] ?? '') : [file[part]]));
      if (added && stamp?.whole && isEdited(part) && withNotes(old[part], added) !== old[part])
        leftOut.add('Notes changed both here and in the folder, which keep both wordings', label);
      return added;
    }) as [string, string];
    const [shown, held] = screened(playerNotes, old);
    if (held.length) leftOut.add('Secret notes found under “For players”, which stay secret', label);

    const listed = new Set(file.sites.split(';').map((site) => nameKey(unmarked(site).name)));
    // A new site may be an old one under another name, so it takes the marks of those that have gone.
    const lost = sitesAt(campaign, hex).flatMap(({ id, name }) =>
      isEdited('sites') && !listed.has(nameKey(name)) ? marksOf(campaign, hex, id) : [],
    );
    const features = match.place.features
      .filter(({ name }) => (isEdited('sites') || !listed.has(nameKey(name))) && (file.stamp || name !== now?.region))
      .map((feature) => {
        if (named(sitesAt(campaign, hex), feature.name)) return feature;
        const finding = feature.finding ?? lost.find((mark) => mark === 'hidden');
        if (lost.includes('secret') && !feature.secret)
          leftOut.add('Sites that take the place of a secret one, which are secret too', `${label} ${feature.name}`);
        return { ...feature, finding, secret: feature.secret || lost.includes('secret') };
      });
    const secretSites = sitesAt(campaign, hex).flatMap(({ id, name }) =>
      old.secretSites.includes(id) ? nameKey(name) : [],
    );
    const unveils =
      features.some(({ name, secret }) => !secret && secretSites.includes(nameKey(name))) ||
      now?.secretParts.split(', ').some((part) => !file.secretParts.includes(part));
    if (replace.includes('sites') && unveils) leftOut.add('Secrets whose marks were removed, which stay secret', label);
    return {
      ...match,
      cell: isEdited('terrain') ? match.cell : 0,
      terrain: isEdited('terrain') ? named(terrains, open.terrain)?.name : undefined,
      replace: replace.filter((part) => part !== 'terrain'),
      place: {
        ...match.place,
        name: isEdited('name') ? match.place.name : '',
        notes: held.length ? withNotes(notes, held.join('\n'), replace.includes('notes') ? '' : old.notes) : notes,
        playerNotes: shown,
        // A site that has been hidden here since the export stays so.
        features: features.map(({ finding, ...feature }) =>
          finding === 'obvious' && !replace.includes('sites') && named(sitesAt(campaign, hex), feature.name)
            ? feature
            : { ...feature, finding },
        ),
        secrets: isEdited('sites') || (isEdited('name') && match.place.presumed) ? match.place.secrets : [],
      },
    };
  };
}
