import type { SpellingQuestion } from './worker';

const LEARNT = 'learnt words';
/** The dictionaries take much memory, and play may go on for hours with no writing. */
const IDLE_MS = 120_000;

let worker: Worker | undefined;
let idle: number | undefined;
let lastId = 0;
const waiting = new Map<number, (words: string[]) => void>();
const verdicts = new Map<string, boolean>();

function askWorker(words: string[], suggest: boolean): Promise<string[]> {
  worker ??= Object.assign(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }), {
    onmessage({ data }: MessageEvent<SpellingQuestion>) {
      waiting.get(data.id)!(data.words);
      waiting.delete(data.id);
    },
  });
  clearTimeout(idle);
  idle = window.setTimeout(() => (worker = void worker!.terminate()), IDLE_MS);
  worker.postMessage({ id: ++lastId, words, suggest } satisfies SpellingQuestion);
  return new Promise((resolve) => waiting.set(lastId, resolve));
}

const learnt = () => localStorage.getItem(LEARNT)?.split(' ') ?? [];

export async function wrongAmong(words: string[]): Promise<Set<string>> {
  const fresh = [...new Set(words)].filter((word) => !verdicts.has(word));
  const wrong = new Set(fresh.length ? await askWorker(fresh, false) : []);
  for (const word of fresh) verdicts.set(word, wrong.has(word));
  return new Set(words.filter((word) => verdicts.get(word))).difference(new Set(learnt()));
}

export const suggestionsFor = (word: string): Promise<string[]> => askWorker([word], true);

/** For every campaign on this computer. */
export const learn = (word: string): void => localStorage.setItem(LEARNT, [...learnt(), word].join(' '));
