import { shell } from 'electron';
import { Refusal } from '../core/base/refusal';
import { webAddress } from '../formats/common/web-address';

/** Hands an address to the GM's browser. Any other scheme could start a program or open a file. */
export async function openLink(text: string): Promise<void> {
  const address = webAddress(text);
  if (!address) throw new Refusal('invalid', 'Only http and https links can be opened.');
  await shell.openExternal(address).catch(() => {
    throw new Refusal('missing', 'No browser could be started. Copy the address instead.');
  });
}
