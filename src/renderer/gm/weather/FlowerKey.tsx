import { capitalised } from '../../../core/base/words';
import { EDGES, MOVES, MOVE_TEXT, type Move } from '../../../core/rules/weather/flower';
import type { Flower } from '../../../core/rules/weather/tables';
import { chancesOf, rollsText } from '../../../core/tables/table';
import { Choice } from '../../ui/fields';
import { hexagon } from './FlowerDrawing';
import { AddRow, DiceInput, RemoveRow, SpanInputs } from './range-fields';

const REACH = 70;

/** The totals that go each way, round a hex whose arrows are as bold as they are likely. */
function Rose({ flower: { dice, moves } }: { flower: Flower }) {
  const spans = MOVES.map((way) => moves.filter(({ go }) => go === way));
  const chances = chancesOf(dice, spans);
  const most = Math.max(...chances);
  const odds = (index: number) => `${Math.round(chances[index]! * 100)}%`;
  const described = MOVES.flatMap((way, index) =>
    chances[index] ? `${MOVE_TEXT[way]} on ${rollsText(spans[index]!)}, ${odds(index)}` : [],
  );
  const figures = (way: Move, x: number, y: number) => {
    const index = MOVES.indexOf(way);
    return (
      <text x={x} y={y}>
        <tspan>{rollsText(spans[index]!) || '–'}</tspan>
        <tspan className="odds" x={x} dy={13}>
          {odds(index)}
        </tspan>
      </text>
    );
  };
  return (
    <svg className="rose" role="img" aria-label={`${dice}: ${described.join('; ')}`} viewBox="-95 -86 190 174">
      <polygon points={hexagon(29)} />
      {chances.at(-1) ? figures('stay', 0, -2) : <text y={4}>{dice}</text>}
      {EDGES.map((edge, index) => {
        const angle = (index * Math.PI) / 3;
        const width = 2.5 + (8 * chances[index]!) / most;
        return (
          <g key={edge}>
            {chances[index]! > 0 && (
              <path d={`M${-width} -30L0 -50L${width} -30Z`} transform={`rotate(${index * 60})`} />
            )}
            {figures(edge, REACH * Math.sin(angle), -REACH * Math.cos(angle) - 2)}
          </g>
        );
      })}
    </svg>
  );
}

/** Which way each total moves the marker. The odds are drawn only while the flower is sound. */
export function FlowerKey({
  flower,
  sound,
  onChange,
}: {
  flower: Flower;
  sound: boolean;
  onChange(flower: Flower): void;
}) {
  const { dice, moves } = flower;
  const setMoves = (moves: Flower['moves']) => onChange({ ...flower, moves });
  return (
    <div className="flower-key" role="group" aria-label="Direction key">
      {sound ? <Rose flower={flower} /> : <div className="rose" />}
      <details>
        <summary>Change the dice and directions</summary>
        <label className="unit">
          Dice <DiceInput label="Dice of the flower" dice={dice} onChange={(dice) => onChange({ ...flower, dice })} />
        </label>
        {moves.map((move, index) => {
          const of = `Move ${index + 1}`;
          const put = (changed: typeof move) => setMoves(moves.with(index, changed));
          return (
            <div key={index} className="row">
              <SpanInputs of={of} row={move} onChange={put} />
              <Choice
                aria-label={`${of}: Direction`}
                value={move.go}
                options={MOVES.map((way) => [way, capitalised(MOVE_TEXT[way])] as const)}
                onChange={(go) => put({ ...move, go })}
              />
              <RemoveRow of={of} index={index} rows={moves} onChange={setMoves} />
            </div>
          );
        })}
        <AddRow rows={moves} onChange={setMoves} />
      </details>
    </div>
  );
}
