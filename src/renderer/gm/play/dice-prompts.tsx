import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
import { diceText } from '../../../core/base/dice';
import type { TableRoll } from '../../../core/campaign/commands/table-dice';
import { timeOfDay } from '../../../core/world/time-words';
import { MAC } from '../../ui/platform';
import { actionFor } from '../actions/key-bindings';
import { keyText } from '../actions/key-text';
import { useDialog } from '../dialogs/state';
import { owedIn, type PendingRoll, type RollAnswer } from '../dice/table-rolls';
import { needText, targetText, verdictOn } from '../dice/target-words';
import { PromptCard } from './PromptCard';

interface RowProps {
  roll: TableRoll;
  row: number;
  /** What is being typed, in the row that has the field. */
  typed: string | undefined;
  onChoose(): void;
}

function RollRow({ roll, row, typed, onChoose }: RowProps) {
  const { target, result, purpose } = roll;
  const die = typed ? Number(typed) : result;
  const { text, good } = verdictOn(roll, die);
  const need = needText(roll);
  const style = { gridRow: row };
  return (
    <div role="group" aria-label={purpose}>
      <span style={style} className="whose">
        {target?.who && <strong>{target.who} </strong>}
        <span className="muted">{target?.against}</span>
        <small>{target ? targetText(roll, die) : 'As rolled, before any modifier'}</small>
      </span>
      <span style={style} className="need">
        {need && <small>{target!.outcomes ? 'on' : 'needs'} </small>}
        {need}
      </span>
      {typed === undefined && (
        <button
          type="button"
          style={style}
          className="die"
          tabIndex={-1}
          aria-label={`Type ${purpose}`}
          onClick={onChoose}
        >
          {result}
        </button>
      )}
      <span style={style} className="verdict" data-good={good}>
        {text}
      </span>
    </div>
  );
}

/** Asks for the rolls that the table makes. One field moves from row to row, so that no key falls between two. */
export function RollPrompt({ pending: { wanted, count, answer } }: { pending: PendingRoll }) {
  const [typed, setTyped] = useState('');
  const [chosenKey, choose] = useState<string | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const inDialog = useDialog((state) => state.dialog !== null);
  const { rolls, soFar } = wanted;
  const owed = owedIn(wanted);
  const roll = rolls.find(({ key }) => key === chosenKey) ?? owed;
  const index = rolls.indexOf(roll);
  useEffect(() => {
    // A dialog round it takes the focus as it opens.
    const frame = requestAnimationFrame(() => {
      input.current?.focus();
      input.current?.scrollIntoView({ block: 'nearest' });
    });
    return () => cancelAnimationFrame(frame);
  }, [count, roll.key, inDialog]);

  function give(given: RollAnswer | undefined) {
    setTyped('');
    choose(null);
    if (given !== undefined) answer(given);
  }
  function take() {
    if (roll === owed) give(typed ? Number(typed) : null);
    else give(typed ? { key: roll.key, result: Number(typed) } : undefined);
  }
  /** A number that is left in a row is taken, as Enter would take it. */
  function moveTo(other: TableRoll | undefined) {
    if (!other) return;
    if (typed) take();
    choose(other === owed ? null : other.key);
  }
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (by && rolls.length > 1) moveTo(rolls[index + by]);
    else if (typed && actionFor(event, 'page', MAC) === 'undo') setTyped('');
    else return;
    event.preventDefault();
  }

  const party = wanted.party === undefined ? undefined : wanted.parties[wanted.party];
  return (
    <PromptCard
      title={`Roll ${diceText(roll)}. ${roll.purpose}`}
      usual={[typed ? 'Take it' : roll === owed ? 'Roll it for me' : 'Leave it', take]}
      others={[
        [
          'Roll the rest',
          () => {
            if (typed) take();
            answer('all');
          },
        ],
        ['Cancel', () => answer('cancel')],
      ]}
    >
      <p className="muted so-far">
        {party && <strong>{`Day ${party.day}, ${timeOfDay(party.clock)}. `}</strong>}
        {soFar.slice(rolls.length > 1 ? -1 : 0).join(' ')}
      </p>
      <div className="table-rolls">
        {rolls.map((each, at) => (
          <RollRow
            key={each.key}
            roll={each}
            row={at + 1}
            typed={each === roll ? typed : undefined}
            onChoose={() => moveTo(each)}
          />
        ))}
        <input
          ref={input}
          autoFocus
          type="number"
          className="die"
          style={{ gridRow: index + 1 }}
          aria-label={`${roll.purpose}, before any modifier`}
          placeholder={roll.result === undefined ? diceText(roll) : String(roll.result)}
          data-die
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={onKeyDown}
        />
      </div>
      <p className="muted">
        {keyText('CmdOrCtrl+Z')} {typed ? 'clears this number' : count ? 'takes back the last die' : 'cancels'}.
        {rolls.length > 1 && ' ↑ ↓ choose a row.'}
      </p>
    </PromptCard>
  );
}

const showModal = (dialog: HTMLDialogElement | null) => dialog?.showModal();

/** The same, over the dialog whose work needs the roll. */
export function RollDialog({ pending }: { pending: PendingRoll }) {
  return (
    <dialog ref={showModal} aria-label="Table dice" onCancel={() => pending.answer('cancel')}>
      <RollPrompt pending={pending} />
    </dialog>
  );
}
