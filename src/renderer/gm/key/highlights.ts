// Marks the words of a search wherever they are shown, without touching the markup that holds them.
import { useEffect, type RefObject } from 'react';
import { plainText } from '../../../core/base/words';
import { searchWords } from '../../../core/world/key/book';

const NAME = 'found';

/** Where the words lie in a text, as offsets into the text as it is written. Case and accents do not count. */
export function spansOf(text: string, words: string[]): [start: number, end: number][] {
  const offsets: number[] = [];
  let [plain, at] = ['', 0];
  for (const letter of text) {
    const bare = letter < '\x80' ? letter.toLowerCase() : plainText(letter);
    for (let unit = 0; unit < bare.length; unit++) offsets.push(at);
    plain += bare;
    at += letter.length;
  }
  return words.flatMap((word) => {
    const spans: [number, number][] = [];
    for (let from = plain.indexOf(word); from >= 0; from = plain.indexOf(word, from + word.length))
      spans.push([offsets[from]!, offsets[from + word.length] ?? text.length]);
    return spans;
  });
}

/** Only what is inside a `[data-searched]` element is marked. */
export function useHighlights(within: RefObject<HTMLElement | null>, search: string): void {
  useEffect(() => {
    const [root, words] = [within.current!, searchWords(search)];
    if (!words.length) return;
    function mark(): void {
      const found = new Highlight();
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        if (!node.parentElement!.closest('[data-searched]')) continue;
        for (const [startOffset, endOffset] of spansOf(node.nodeValue!, words))
          found.add(new StaticRange({ startContainer: node, startOffset, endContainer: node, endOffset }));
      }
      CSS.highlights.set(NAME, found);
    }
    const observer = new MutationObserver(mark);
    observer.observe(root, { subtree: true, childList: true, characterData: true });
    mark();
    return () => {
      observer.disconnect();
      CSS.highlights.delete(NAME);
    };
  }, [within, search]);
}
