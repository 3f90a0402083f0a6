// What the GM has typed and the campaign does not hold yet. A move is quickly made again, but a page of notes is not.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Command } from '../core/campaign/commands/all';
import { textFieldOf } from '../core/campaign/commands/text-fields';
import type { MapView } from '../core/store/view';
import { withFile } from '../storage/file-faults';
import { writeWhole } from '../storage/whole-file';

const typedSchema = z.object({
  command: z.custom<Command>((command) => textFieldOf(command as Command)),
  /** What the field held when the typing began. */
  base: z.string().nullable(),
  /** The GM has not left the field. */
  unfinished: z.boolean().default(false),
});
export type Typed = z.infer<typeof typedSchema>;

/** The command that stores some typed text, without losing what has been stored in its field since. Null if it is there. */
export function commandFor(view: MapView, { command, base }: Typed): Command | null {
  const field = textFieldOf(command)!;
  const stored = field.storedIn(view);
  if (stored === base) return command;
  if (!field.text.trim() || stored?.trim() === field.text.trim()) return null;
  return { ...field.beside(view), ...(command.pictures && { pictures: command.pictures }) };
}

/** Whether text waits for the GM to finish it, and not for the campaign to take it. */
export function isHalfWritten(view: MapView, { command, base, unfinished }: Typed): boolean {
  if (command.type === 'add-note') return true;
  const field = textFieldOf(command)!;
  return unfinished && field.storedIn(view) === base && (field.mustBeFinished?.(view) ?? false);
}

/** One campaign's, by field. It is copied to a file in `folder`, so that it outlasts the app. */
export class UnsavedText {
  readonly byField = new Map<string, Typed>();
  private readonly path: string;

  constructor(
    private readonly folder: string,
    campaign: string,
  ) {
    this.path = join(folder, `${createHash('sha256').update(campaign).digest('hex')}.json`);
    try {
      for (const typed of z.array(typedSchema).parse(JSON.parse(readFileSync(this.path, 'utf8'))))
        this.byField.set(textFieldOf(typed.command)!.id, typed);
    } catch {
      // Usually there is none.
    }
  }

  get texts(): Record<string, string> {
    return Object.fromEntries([...this.byField].map(([id, { command }]) => [id, textFieldOf(command)!.text]));
  }

  save(): void {
    withFile('write', this.folder, () => {
      if (!this.byField.size) return existsSync(this.path) && rmSync(this.path);
      mkdirSync(this.folder, { recursive: true });
      writeWhole(this.path, true, JSON.stringify([...this.byField.values()]));
    });
  }
}
