// A picture is stored once, as bytes. Records and undo steps hold only its hash.
import { createHash } from 'node:crypto';
import type { DatabaseSync } from 'node:sqlite';
import type { Changes } from '../core/store/changes';
import type { Records } from '../core/store/kinds';
import { damaged, statement, write } from './database';

export type Picture = Records['picture'];

const hashOf = (type: string, bytes: Uint8Array) =>
  createHash('sha256').update(`${type}\n`).update(bytes).digest('hex');

function partsOf({ data }: Picture) {
  const bytes = Buffer.from(data.slice(data.indexOf(',') + 1), 'base64');
  const type = data.slice('data:'.length, data.indexOf(';'));
  return { hash: hashOf(type, bytes), type, bytes };
}

/** Records are never changed in place, so one is hashed only once. */
const hashes = new WeakMap<Picture, string>();

export const hashOfPicture = (picture: Picture): string => hashes.get(picture) ?? partsOf(picture).hash;

/** Stores a picture, unless the file has it, and gives its hash. */
export function writePicture(database: DatabaseSync, picture: Picture): string {
  const known = hashes.get(picture);
  if (known && statement(database, 'SELECT 1 FROM pictures WHERE hash = ?').get(known)) return known;
  const { hash, type, bytes } = partsOf(picture);
  write(database, 'INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)', hash, type, bytes);
  hashes.set(picture, hash);
  return hash;
}

export const lastPictureRow = (database: DatabaseSync): number =>
  Number(statement(database, 'SELECT max(rowid) AS last FROM pictures').get()!.last);

/** Of the pictures that one step has stored since `row`, drops those that it has come not to hold. */
export function dropPicturesAfter(database: DatabaseSync, row: number, { records }: Changes): void {
  const held = records.flatMap(({ kind, after }) =>
    kind === 'picture' && after ? hashOfPicture(after as Picture) : [],
  );
  for (const { hash } of statement(database, 'SELECT hash FROM pictures WHERE rowid > ?').all(row))
    if (!held.includes(String(hash))) write(database, 'DELETE FROM pictures WHERE hash = ?', hash!);
}

export function readPicture(database: DatabaseSync, hash: unknown): Picture {
  const row = statement(database, 'SELECT type, bytes FROM pictures WHERE hash = ?').get(String(hash));
  const { type, bytes } = (row ?? {}) as { type?: string; bytes: Uint8Array };
  if (!type || hashOf(type, bytes) !== hash) throw damaged('a picture cannot be read');
  const picture = {
    data: `data:${type};base64,${Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64')}`,
  };
  hashes.set(picture, hash);
  return picture;
}
