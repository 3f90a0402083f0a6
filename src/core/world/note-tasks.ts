/** Ticks or clears the task on a line of a note, counted from 0. The rest stays as it was written. */
export function withTask(text: string, line: number, done: boolean): string {
  const parts = text.split(/(\r\n?|\n)/);
  return parts.map((part, at) => (at === line * 2 ? part.replace(/\[[ xX]\]/, done ? '[x]' : '[ ]') : part)).join('');
}
