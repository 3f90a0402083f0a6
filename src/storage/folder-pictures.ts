// The pictures that a folder's notes show, which come into the campaign with them.
import { join, posix } from 'node:path';
import { LIMITS } from '../core/base/limits';
import { refusalOf } from '../core/base/refusal';
import { pictureNameOf, pictureText } from '../core/world/note-pictures';
import { replaceInProse } from '../formats/common/own-markdown';
import type { Tally } from '../formats/common/source-map/tally';
import { decoded } from '../formats/key-notes/links';
import type { Note } from '../formats/key-notes/read';
import { readBytes } from './whole-file';

export const isPictureFile = (path: string): boolean => /\.(png|jpe?g|webp)$/i.test(path);

/** `![words](path)`, or Obsidian's `![[path|size]]`. */
const EMBED =
  /(?<!\\)!\[(?:([^[\]\n]{0,500})\]\(<?([^()<>\n]{1,900})>?\)|\[([^[\]|\n]{1,900}?)(?:\\?\|[^[\]\n]{0,500})?\]\])/g;

/** By its first bytes, whatever its name says. */
function typeOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, 12);
  if (start.startsWith('\x89PNG')) return 'png';
  if (start.startsWith('\xff\xd8\xff')) return 'jpeg';
  return start.startsWith('RIFF') && start.endsWith('WEBP') ? 'webp' : undefined;
}

/**
 * Rewrites the notes to name their pictures as a campaign does. Only `files`, which were found inside the folder, are
 * ever read, so a note cannot reach out of it.
 */
export function withFolderPictures(root: string, given: Note[], files: string[], leftOut: Tally) {
  const listed = new Set(files);
  const byName = new Map(files.toReversed().map((path) => [posix.basename(path).toLowerCase(), path]));
  const names = new Map<string, string | undefined>();
  const pictures: string[] = [];
  let room = LIMITS.allNotePicturesMegabytes * 2 ** 20;

  function take(path: string): string | undefined {
    let bytes = Buffer.alloc(0);
    refusalOf(() => (bytes = Buffer.from(readBytes(join(root, path), LIMITS.notePictureMegabytes))));
    const type = typeOf(bytes);
    if (!type)
      return void leftOut.add(`Pictures that cannot be read, or are over ${LIMITS.notePictureMegabytes} MB`, path);
    if (bytes.length + 2 > room)
      return void leftOut.add(`Pictures past ${LIMITS.allNotePicturesMegabytes} MB in all`, path);
    room -= bytes.length + 2;
    pictures.push(`data:image/${type};base64,${bytes.toString('base64')}`);
    return pictureNameOf(pictures.at(-1)!);
  }

  function nameFor(note: string, address: string, byNameAlone: boolean): string | undefined {
    const ways = [posix.join(posix.dirname(note), address), address];
    const path = ways.find((way) => listed.has(way)) ?? (byNameAlone ? byName.get(address.toLowerCase()) : undefined);
    if (path && !names.has(path)) names.set(path, take(path));
    return path && names.get(path);
  }

  const notes = given.map(({ path, text }) => ({
    path,
    text: files.length
      ? replaceInProse(text, EMBED, ([whole, words, address, wiki]) => {
          const name = nameFor(path, wiki?.trim() ?? decoded(address!), wiki !== undefined);
          return !name || whole.endsWith(pictureText(name).slice(2)) ? whole : pictureText(name, words);
        })
      : text,
  }));
  for (const path of files) if (!names.has(path)) leftOut.add('Files that are not notes', path);
  return { notes, pictures };
}
