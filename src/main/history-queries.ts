// Questions about what has been done: the rolls behind a line, and the steps that were set aside.
import type { Result, SetAside } from '../contract/gm';
import { Refusal } from '../core/base/refusal';
import type { Branch } from '../core/campaign/history/bring-back';
import { isEdit, type PastStep, type StepRange } from '../core/campaign/history/step';
import type { CampaignFile } from '../storage/campaign-file';

/** A year's wait rolls thousands. Each is still within reach from its own line. */
const MOST_ROLLS = 200;
const MOST_TEXTS = 3;

export function storyAt(file: CampaignFile, step: number | undefined): StepRange {
  if (!step || step > file.steps.lastId || !file.steps.step(step).told)
    throw new Refusal('missing', 'That is no longer in the journal.');
  return file.storyFrom(step);
}

/** The rolls behind some entries of the journal, or with null those of the last step that could have any. */
export function rollsBehind(file: CampaignFile, entries: number[] | null): Result<'rolls'> {
  return file.reading(() => {
    const { steps, cursor } = file;
    const last = cursor && steps.step(cursor).play ? cursor : steps.lastPlay?.id;
    const sources = entries?.flatMap((entry) => file.sourceOf(entry) ?? []);
    const ids = sources ? [...new Set(sources.map(({ step }) => step))] : last ? [last] : [];
    const rolls = ids.flatMap((step) => {
      const events = sources && new Set(sources.flatMap((source) => (source.step === step ? source.event : [])));
      return (steps.step(step).play?.rolls ?? [])
        .map((roll, index) => ({ ...roll, step, index }))
        .filter(({ event }) => !events || event === undefined || events.has(event));
    });
    return { rolls: rolls.slice(0, MOST_ROLLS), more: rolls.length > MOST_ROLLS };
  });
}

const inForce = (file: CampaignFile) => new Set(file.steps.path('parent', file.cursor, 0).back.map(({ id }) => id));

const undoneEdits = (steps: PastStep[], standing: Set<number>) =>
  steps.filter((step) => isEdit(step) && !standing.has(step.id));

export function branchOf(file: CampaignFile, end: number): Branch {
  if (!file.steps.branchEnds.includes(end)) throw new Refusal('missing', 'That is no longer set aside.');
  const { back: instead, forward: steps } = file.steps.path('follows', file.cursor, end);
  return { steps, instead, undone: undoneEdits(steps, inForce(file)) };
}

/** What an edit wrote, so that the GM knows it again. */
const textsIn = ({ changes }: PastStep) =>
  changes.records.flatMap(({ map, kind, key, before, after }) =>
    (['name', 'title', 'text', 'playerNotes', 'notes'] as const).flatMap((field) => {
      const [old, text] = [before, after].map((record) => (record as Record<string, unknown> | null)?.[field]);
      return ['place', 'page', 'note', 'label', 'paragraph'].includes(kind) && text && text !== old
        ? [[`${map} ${kind} ${key} ${field}`, String(text)] as const]
        : [];
    }),
  );

/** The latest first. */
export function setAsideIn(file: CampaignFile, most: number): Result<'set-aside'> {
  return file.reading(() => {
    const standing = inForce(file);
    const found: SetAside[] = [];
    for (const end of file.steps.branchEnds) {
      const steps = file.steps.untoldTo(end);
      const play = steps.filter(({ kind }) => kind === 'play');
      const edits = undoneEdits(steps, standing);
      if (!play.length && !edits.length) continue;
      if (found.length === most) return { found, more: true };
      const last = play.findLast(({ events }) => events.length)?.events.at(-1);
      found.push({
        end,
        play: play.map(({ label }) => label),
        edits: edits.map(({ label }) => label),
        until: last ? { day: last.day, clock: last.clock, hex: last.hex } : null,
        texts: [...new Map(edits.flatMap(textsIn)).values()].slice(-MOST_TEXTS),
      });
    }
    return { found, more: false };
  });
}
