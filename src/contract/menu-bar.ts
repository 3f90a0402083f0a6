// The GM's window owns the actions, and describes them to the main process, which owns the menu bar.
import { z } from 'zod';

const text = z.string().max(200);

const itemSchema = z.strictObject({
  id: text,
  label: text,
  /** In Electron's accelerator spelling. */
  key: text.nullable(),
  /** In a text field, the key acts on the text instead. */
  editsText: z.boolean(),
  enabled: z.boolean(),
});
export type MenuItem = z.infer<typeof itemSchema>;

export const menuBarSchema = z
  .array(z.strictObject({ name: text, groups: z.array(z.array(itemSchema).max(100)).max(20) }))
  .max(20);
export type MenuBar = z.infer<typeof menuBarSchema>;
