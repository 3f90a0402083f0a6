import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { FileFault, withFile } from './file-faults';
import { PART, rename, removeStaleParts } from './whole-file';

/** A file's contents, or a folder's files by name. */
export type Written = string | Uint8Array | [name: string, contents: string | Uint8Array][];

export function writeOut(path: string, contents: Written): void {
  withFile('write', path, () => {
    if (!Array.isArray(contents)) return writeFileSync(path, contents, { flush: true });
    mkdirSync(path);
    for (const folder of new Set(contents.map(([name]) => dirname(name))))
      mkdirSync(join(path, folder), { recursive: true });
    for (const [name, each] of contents) writeFileSync(join(path, name), each);
  });
}

/** A hidden folder in which files are built beside their destination, so that they appear whole or not at all. */
export class Staging {
  /** Where to build the destination itself. Files that go with it are built beside this. */
  readonly path: string;

  constructor(readonly destination: string) {
    const folder = withFile('write', destination, () => {
      removeStaleParts(dirname(destination));
      return mkdtempSync(join(dirname(destination), PART));
    });
    this.path = join(folder, basename(destination));
  }

  /** A folder that holds anything is never replaced. */
  place(replace: boolean): void {
    const [from, to] = [dirname(this.path), dirname(this.destination)];
    const own = basename(this.path);
    const names = [...readdirSync(from).filter((name) => name !== own), own];
    for (const name of names.filter((name) => existsSync(join(to, name)))) {
      withFile('write', name, () => {
        const isFolder = statSync(join(to, name)).isDirectory();
        if (isFolder && readdirSync(join(to, name)).length)
          throw new FileFault('it is a folder that holds other files');
        if (!isFolder && !replace) throw new FileFault('it already exists');
      });
    }
    for (const name of names) withFile('write', name, () => rename(join(from, name), join(to, name)));
  }

  discard(): void {
    rmSync(dirname(this.path), { recursive: true, force: true, maxRetries: 3 });
  }
}
