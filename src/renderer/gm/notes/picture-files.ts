import { LIMITS } from '../../../core/base/limits';
import { TOO_LARGE_FOR_NOTE, bytesIn, pictureText } from '../../../core/world/note-pictures';
import { imageIn } from '../legend/picture-file';
import { notify } from '../notices/state';
import { takePicture } from './pictures';

/** Enough to fill a large screen, or a page at 200 dots to the inch. */
const LONGEST_SIDE = 2560;
const KEPT_AS_IT_CAME_BYTES = 2 ** 20;

/** A photograph is always drawn again, which leaves behind where and when it was taken. */
function dataOf(image: HTMLImageElement): string {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  if (scale === 1 && image.src.startsWith('data:image/png;') && bytesIn(image.src) <= KEPT_AS_IT_CAME_BYTES)
    return image.src;
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width!, height!);
  return context.canvas.toDataURL('image/webp', 0.88);
}

/** The Markdown for those of the files that are pictures. The GM is told of any other. */
export async function textForPictures(files: File[]): Promise<string> {
  const texts: string[] = [];
  for (const file of files) {
    const image = await imageIn(file);
    const data = typeof image === 'string' ? '' : dataOf(image);
    if (typeof image === 'string') notify(image, true);
    else if (bytesIn(data) > LIMITS.notePictureMegabytes * 2 ** 20) notify(`${TOO_LARGE_FOR_NOTE}.`, true);
    // Not its file's name, which players would get, and which may be "the real villain.png".
    else texts.push(pictureText(takePicture(data)));
  }
  return texts.join('\n');
}

/** Whether what is dragged or pasted is pictures, and nothing else that is a file. */
export function holdsPictures(transfer: DataTransfer | null): boolean {
  const files = [...(transfer?.items ?? [])].filter(({ kind }) => kind === 'file');
  return files.length > 0 && files.every(({ type }) => type.startsWith('image/'));
}
