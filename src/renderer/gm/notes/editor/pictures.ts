import { isolateHistory } from '@codemirror/commands';
import { Decoration, EditorView, MatchDecorator, WidgetType } from '@codemirror/view';
import { PICTURE } from '../../../../core/world/note-pictures';
import { notify } from '../../notices/state';
import { holdsPictures, textForPictures } from '../picture-files';
import { pictureNamed } from '../pictures';
import { decorating } from './markdown';

class Thumbnail extends WidgetType {
  constructor(
    private readonly name: string,
    private readonly words: string,
  ) {
    super();
  }

  override eq({ name, words }: Thumbnail): boolean {
    return name === this.name && words === this.words;
  }

  override ignoreEvent(): boolean {
    return false;
  }

  toDOM(view: EditorView): HTMLElement {
    const [src, alt] = [pictureNamed(this.name), this.words || 'A picture'];
    if (!src)
      return Object.assign(document.createElement('span'), { className: 'no-picture', textContent: `[${alt}]` });
    const onload = () => view.requestMeasure();
    return Object.assign(new Image(), { className: 'md-picture', draggable: false, src, alt, onload });
  }
}

const thumbnails = decorating(
  new MatchDecorator({
    regexp: new RegExp(PICTURE),
    decoration: ([, words, name]) => Decoration.replace({ widget: new Thumbnail(name!, words!) }),
  }),
);

/** Puts the files' pictures at the cursor, on lines of their own. */
export async function insertPictures(view: EditorView, files: File[]): Promise<void> {
  const text = await textForPictures(files);
  if (!text) return;
  if (!view.dom.isConnected) return notify('The note was closed before the picture was ready. Add it again.', true);
  const { doc, selection } = view.state;
  const { from, to } = selection.main;
  const lines = `${from > doc.lineAt(from).from ? '\n' : ''}${text}${to < doc.lineAt(to).to ? '\n' : ''}`;
  view.focus();
  view.dispatch(view.state.replaceSelection(lines), { annotations: isolateHistory.of('full'), scrollIntoView: true });
}

export const pictures = [
  thumbnails,
  // The cursor steps over a picture, and Backspace takes it whole.
  EditorView.atomicRanges.of((view) => view.plugin(thumbnails)?.marks ?? Decoration.none),
  EditorView.domEventHandlers({
    paste({ clipboardData }, view) {
      // A word processor offers a picture of the text that was copied, and a file manager the file's name.
      const text = clipboardData?.getData('text/plain').trim();
      const files = [...(clipboardData?.files ?? [])];
      if (!holdsPictures(clipboardData) || (text && !files.some(({ name }) => text.includes(name)))) return false;
      void insertPictures(view, files);
      return true;
    },
    dragover: ({ dataTransfer }) => holdsPictures(dataTransfer),
    drop(event, view) {
      if (!event.dataTransfer?.files.length) return false;
      view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } });
      // Any other file is left for the window to import, and CodeMirror must not also paste its text.
      if (holdsPictures(event.dataTransfer)) void insertPictures(view, [...event.dataTransfer.files]);
      return true;
    },
  }),
];
