// The notes in a folder and in those under it.
import { opendirSync, statSync, type Dirent } from 'node:fs';
import { basename, join } from 'node:path';
import { Refusal } from '../core/base/refusal';
import { plainTextOf } from '../formats/common/plain-text';
import type { Tally } from '../formats/common/source-map/tally';
import { MOST_NOTES_MEGABYTES, type Note } from '../formats/key-notes/read';
import { withFile } from './file-faults';
import { isPictureFile, withFolderPictures } from './folder-pictures';
import { readBytes } from './whole-file';

const MOST_FILES = 50_000;

export const isFolder = (path: string): boolean => withFile('read', path, () => statSync(path).isDirectory());

/** One at a time, so that a huge folder is refused before it is listed. */
function* entriesOf(path: string): Generator<Dirent> {
  const folder = withFile('read', path, () => opendirSync(path));
  try {
    for (let entry = folder.readSync(); entry; entry = folder.readSync()) yield entry;
  } finally {
    folder.closeSync();
  }
}

/** Of notes and pictures, from `root`. Hidden files, such as Obsidian's settings and its bin, are no part of a key. */
function pathsIn(root: string, leftOut: Tally): string[] {
  const [folders, paths] = [[''], [] as string[]];
  let [count, bytes] = [0, 0];
  const tooMuch = (what: string) =>
    new Refusal('limit', `“${basename(root)}” holds more than ${what}. Choose the folder that has the hexes’ notes.`);
  for (const folder of folders)
    for (const entry of entriesOf(join(root, folder))) {
      if (++count > MOST_FILES) throw tooMuch('50,000 files and folders');
      const path = folder + entry.name;
      if (entry.name.startsWith('.')) continue;
      if (entry.isDirectory()) folders.push(`${path}/`);
      else if (!entry.isFile()) leftOut.add('Links to other files and folders, which are not followed', path);
      else if (isPictureFile(path)) paths.push(path);
      else if (!/\.(md|markdown|txt)$/i.test(path)) leftOut.add('Files that are not notes', path);
      else {
        bytes += withFile('read', path, () => statSync(join(root, path)).size);
        if (bytes > MOST_NOTES_MEGABYTES * 2 ** 20) throw tooMuch(`${MOST_NOTES_MEGABYTES} MB of notes`);
        paths.push(path);
      }
    }
  return paths.sort();
}

export function notesIn(root: string, leftOut: Tally): { notes: Note[]; pictures: string[] } {
  const paths = pathsIn(root, leftOut);
  const notes = paths.flatMap((path) => {
    if (isPictureFile(path)) return [];
    try {
      return { path, text: plainTextOf(readBytes(join(root, path), MOST_NOTES_MEGABYTES)) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      leftOut.add('Notes that cannot be read', path);
      return [];
    }
  });
  return withFolderPictures(root, notes, paths.filter(isPictureFile), leftOut);
}
