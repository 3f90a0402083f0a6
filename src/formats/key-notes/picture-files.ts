import type { CampaignView } from '../../core/store/view';
import { PICTURE_FOLDER, picturesFor } from '../../core/world/note-pictures';

function bytesOf(data: string): Uint8Array {
  // A damaged picture is still written, as far as it goes.
  const digits = /^[\w+/]*/.exec(data.slice(data.indexOf(',') + 1))![0].replaceAll('_', '/');
  const binary = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** A folder's notes, and the pictures that those very notes name, where they name them. */
export function withPictureFiles(view: CampaignView, notes: [string, string][]): [string, string | Uint8Array][] {
  const pictures = picturesFor(
    view,
    notes.map(([, text]) => text),
  );
  return [
    ...notes,
    ...Array.from(pictures, ([name, data]): [string, Uint8Array] => [PICTURE_FOLDER + name, bytesOf(data)]),
  ];
}
