/** Drops a file from the disk on the GM's window. */
export async function drop({ page }, path, at = { x: 400, y: 300 }) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, ...at, data });
}
