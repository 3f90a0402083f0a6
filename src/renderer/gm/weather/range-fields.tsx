import { Plus, X } from 'lucide-react';
import type { Span } from '../../../core/tables/table';
import { NumberInput } from '../../ui/fields';

export function DiceInput({ label, dice, onChange }: { label: string; dice: string; onChange(dice: string): void }) {
  return (
    <input
      required
      className="dice"
      aria-label={label}
      value={dice}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

/** The totals that give a row. */
export function SpanInputs<Row extends Span>({
  of,
  row,
  onChange,
}: {
  of: string;
  row: Row;
  onChange(row: Row): void;
}) {
  return (
    <span className="span-inputs">
      <NumberInput aria-label={`${of}: From`} value={row.from} onChange={(from) => onChange({ ...row, from })} />–
      <NumberInput aria-label={`${of}: To`} value={row.to} onChange={(to) => onChange({ ...row, to })} />
    </span>
  );
}

interface RowsProps<Row> {
  rows: Row[];
  onChange(rows: Row[]): void;
}

export function RemoveRow<Row>({ of, index, rows, onChange }: RowsProps<Row> & { of: string; index: number }) {
  return (
    <button
      type="button"
      className="quiet remove-row"
      aria-label={`${of}: Remove`}
      disabled={rows.length < 2}
      onClick={() => onChange(rows.toSpliced(index, 1))}
    >
      <X />
    </button>
  );
}

/** The new row is a copy of the last, for the next total. */
export function AddRow<Row extends Span>({ rows, onChange }: RowsProps<Row>) {
  const total = Math.max(...rows.map(({ to }) => to)) + 1;
  return (
    <button
      type="button"
      className="quiet"
      onClick={() => onChange([...rows, { ...rows.at(-1)!, from: total, to: total }])}
    >
      <Plus /> Add a row
    </button>
  );
}
