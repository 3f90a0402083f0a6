export const paragraphsOf = (text: string): string[] => text.split(/\n\s*\n/).map((paragraph) => paragraph.trim());

/** Only paragraphs that are new are added, so that merging a key twice does no harm. */
export function withNotes(notes: string, more: string, elsewhere = ''): string {
  const known = new Set(['', ...paragraphsOf(notes), ...paragraphsOf(elsewhere)]);
  const added = paragraphsOf(more).filter((paragraph) => !known.has(paragraph));
  return added.length ? [notes.trimEnd(), ...added].filter(Boolean).join('\n\n') : notes;
}
