import { RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { same } from '../../../core/base/same';
import { isResettable, standardAt } from '../../../core/campaign/editor/pages';
import { isUnder, valueAt, withValue } from '../../../core/campaign/editor/paths';
import { figuresIn, type Figure, type FigureBlock, type FigureRow } from '../../../core/engine/figures';
import { isHouse } from '../../../core/engine/house';
import { House } from './House';
import { RemoveFigure, ValueInput } from './ValueInput';
import type { Editing } from './editing';

/** A field, with a way back to the standard figure once it differs. */
function Cell({ figure, house, ...editing }: Editing & { figure: Figure; house: boolean }) {
  const { rulebook, onChange } = editing;
  const standard = isResettable(figure.path) ? standardAt(rulebook, figure.path) : undefined;
  const changed = standard !== undefined && !same(standard, valueAt(rulebook, figure.path));
  return (
    <td data-changed={changed || undefined}>
      <div className="cell">
        <ValueInput {...figure} {...editing} />
        <RemoveFigure {...figure} {...editing} />
        {house && <House />}
        {changed && (
          <button
            type="button"
            className="quiet reset"
            aria-label={`Reset ${figure.label}`}
            title="Back to the standard"
            onClick={() => onChange(withValue(rulebook, figure.path, standard))}
          >
            <RotateCcw />
          </button>
        )}
      </div>
    </td>
  );
}

/** `all` shows the idle figures too. One that has been in sight stays, so that none goes while it is being typed. */
export function FigureTable({ block: whole, all, ...editing }: Editing & { block: FigureBlock; all: boolean }) {
  const { rulebook, fault = '' } = editing;
  const [first] = useState(whole);
  const hasFault = figuresIn(whole).some(({ path }) => isUnder(fault, path));
  const inSight = (now: readonly FigureRow[], then: readonly FigureRow[] = []) =>
    now.filter(([key, , idle]) => all || hasFault || !idle || then.some((row) => row[0] === key && !row[2]));
  if (whole.idle && first.idle && !all && !hasFault) return null;

  const [rows, columns] = [inSight(whole.rows, first.rows), whole.columns && inSight(whole.columns, first.columns)];
  const block = { ...whole, rows, ...(columns && { columns }) };
  // A mark goes on the largest part that is all house rulings.
  const isAll = (part: Partial<FigureBlock>) =>
    figuresIn({ ...block, ...part }).every(({ path }) => isHouse(rulebook.rules, path));
  const house = isAll({});
  const houseColumns = columns?.map((column) => house || isAll({ columns: [column] }));
  const isWide = figuresIn(block).some(({ path }) => isUnder(path, 'rules.game') || path.endsWith('.check'));
  return (
    <section>
      <h3>
        {block.title} {house && <House />}
      </h3>
      {block.note && <p className="muted">{block.note}</p>}
      <table className={columns ? 'figures' : `figures list ${isWide ? 'wide' : ''}`}>
        {columns && (
          <thead>
            <tr>
              <td />
              {columns.map(([key, label], index) => (
                <th key={key}>
                  {label} {!house && houseColumns![index] && <House />}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map((row) => {
            const houseRow = isAll({ rows: [row] });
            return (
              <tr key={row[0]}>
                <th>
                  {row[1]} {houseRow && !house && <House />}
                </th>
                {figuresIn({ ...block, rows: [row] }).map((figure, index) => (
                  <Cell
                    key={figure.path}
                    figure={figure}
                    house={!houseRow && !houseColumns?.[index] && isHouse(rulebook.rules, figure.path)}
                    {...editing}
                  />
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
