import { insertCompletionText, type Completion, type CompletionSource } from '@codemirror/autocomplete';
import { current } from '../../store';
import { linkChoices } from '../link-choices';

export const completeLinks: CompletionSource = (context) => {
  const begun = context.matchBefore(/\[\[[^[\]|\n]{0,120}/);
  if (!begun) return null;
  const options = linkChoices(current().campaign, begun.text.slice(2)).map(({ label, detail, link }): Completion => ({
    label,
    detail,
    apply(view, _completion, from, to) {
      // Within a link that is already closed, the rest of its target goes too.
      const [rest = ''] = /^[^[\]|\n]*\]\]/.exec(view.state.sliceDoc(to, view.state.doc.lineAt(to).to)) ?? [];
      view.dispatch(insertCompletionText(view.state, link, from - 2, to + rest.length));
    },
  }));
  return { from: begun.from + 2, options };
};
