// Pictures on their way into a note.
import { LIMITS } from '../../../core/base/limits';
import type { Changes } from '../../../core/store/changes';
import { isPictureName, pictureNameOf } from '../../../core/world/note-pictures';
import { current } from '../store';

/**
 * Pictures that were just added, or that have just left the campaign, the oldest first. A picture is stored with the
 * text that names it, so this is what lets one be cut from a note and pasted in another.
 */
const atHand = new Map<string, string>();

function keep(name: string, data: string): void {
  atHand.delete(name);
  atHand.set(name, data);
  let size = [...atHand.values()].reduce((sum, { length }) => sum + length, 0);
  for (const [oldest, { length }] of atHand) {
    if (size * 0.75 <= LIMITS.allNotePicturesMegabytes * 2 ** 20) break;
    atHand.delete(oldest);
    size -= length;
  }
}

/** Gives the name by which a note can show it. */
export function takePicture(data: string): string {
  const name = pictureNameOf(data);
  keep(name, data);
  return name;
}

/** Call it before the changes are applied. */
export function keepRemovedPictures({ records }: Changes): void {
  for (const { kind, key, after } of records) {
    const picture = kind === 'picture' && !after && isPictureName(key) && current().campaign.get('picture', key);
    if (picture) keep(key, picture.data);
  }
}

export const pictureNamed = (name: string): string | undefined =>
  current().campaign.get('picture', name)?.data ?? atHand.get(name);

/** A command, with the pictures that it names and the campaign lacks. */
export function withItsPictures<Sent extends object>(command: Sent): Sent & { pictures?: string[] } {
  const lacking = [...atHand].filter(([name]) => !current().campaign.get('picture', name));
  if (!lacking.length || 'pictures' in command) return command;
  const said = JSON.stringify(command);
  const pictures = lacking.flatMap(([name, data]) => (said.includes(name) ? data : []));
  return pictures.length ? { ...command, pictures } : command;
}
