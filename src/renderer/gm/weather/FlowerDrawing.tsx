import { Flag } from 'lucide-react';
import { useId, type KeyboardEvent } from 'react';
import type { RuleSet } from '../../../core/engine/settings';
import {
  CELLS,
  EDGES,
  MOVE_TEXT,
  beside,
  isBlocked,
  spotOf,
  type Block,
  type Edge,
} from '../../../core/rules/weather/flower';
import { levelName } from '../../../core/rules/weather/settings';
import type { Flower } from '../../../core/rules/weather/tables';
import { weatherName, type Weather } from '../../../core/rules/weather/weather';
import { SkyIcon } from '../../ui/icons';

/** From a cell's middle to a corner, and to an edge. */
const RADIUS = 52;
const APOTHEM = (RADIUS * Math.sqrt(3)) / 2;
const MARGIN = 7;
const [HALF_WIDTH, HALF_HEIGHT] = [4 * RADIUS + MARGIN, 5 * APOTHEM + MARGIN];

/** Corner 0 is the north edge's western end, and they go clockwise. */
function cornerOf(corner: number, radius: number): [x: number, y: number] {
  const angle = ((corner - 2) * Math.PI) / 3;
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

export const hexagon = (radius: number): string => EDGES.map((_, corner) => cornerOf(corner, radius)).join(' ');

const placed = (cell: number) => `translate(${spotOf(cell)[0] * 1.5 * RADIUS} ${-spotOf(cell)[1] * APOTHEM})`;

/** Each edge once. */
const ALL_EDGES: Block[] = CELLS.flatMap((cell) =>
  EDGES.flatMap((edge) => ((beside(cell, edge) ?? Infinity) > cell ? { cell, edge } : [])),
);

/** Left and right zigzag, so that they keep to one height. */
function edgeFor(key: string, cell: number): Edge | undefined {
  const [x, y] = spotOf(cell);
  const up = x % 2 ? y < 0 : y <= 0;
  const edges: Record<string, Edge> = {
    ArrowUp: 'N',
    ArrowDown: 'S',
    ArrowLeft: up ? 'NW' : 'SW',
    ArrowRight: up ? 'NE' : 'SE',
  };
  return edges[key];
}

const shareText = (share: number) => (!share ? 'never' : share < 0.005 ? '<1%' : `${Math.round(share * 100)}%`);

const figuresText = (rules: RuleSet, { air, day }: Weather) => `${levelName(rules, day)}, ${air}`;

interface Props {
  label: string;
  rules: RuleSet;
  flower: Flower;
  /** Of each cell, in the long run. */
  shares?: number[] | undefined;
  today: number | undefined;
  chosen: number | undefined;
  onChoose(cell: number): void;
  onEdge?(edge: Block): void;
}

export function FlowerDrawing({ label, rules, flower, shares, today, chosen, onChoose, onEdge }: Props) {
  const id = useId();
  function step(event: KeyboardEvent) {
    const from = chosen ?? flower.start;
    const edge = edgeFor(event.key, from);
    if (!edge) return;
    event.preventDefault();
    event.stopPropagation();
    onChoose(beside(from, edge) ?? from);
  }
  return (
    <svg
      className="flower"
      role="listbox"
      aria-label={label}
      aria-activedescendant={chosen ? `${id}-${chosen}` : undefined}
      tabIndex={0}
      viewBox={`${-HALF_WIDTH} ${-HALF_HEIGHT} ${2 * HALF_WIDTH} ${2 * HALF_HEIGHT}`}
      onKeyDown={step}
    >
      {CELLS.map((cell) => {
        const weather = flower.cells[cell - 1]!;
        const share = shares && shareText(shares[cell - 1]!);
        const marks = [weather.poor && 'poor', cell === flower.start && 'start', cell === today && 'today', share];
        const name = [`Cell ${cell}: ${weatherName(weather)}`, ...marks].filter(Boolean).join(', ');
        return (
          <g
            key={cell}
            id={`${id}-${cell}`}
            role="option"
            aria-label={name}
            aria-selected={cell === chosen}
            data-condition={weather.condition}
            data-level={weather.day}
            transform={placed(cell)}
            onClick={() => onChoose(cell)}
          >
            <title>{`${name}\n${figuresText(rules, weather)}`}</title>
            <polygon className="petal" points={hexagon(RADIUS - 3)} />
            <foreignObject x={-42} y={-41} width={84} height={82}>
              <div className="face">
                <small>
                  {cell === flower.start && <Flag />}
                  {cell === today ? <b>Today</b> : cell}
                </small>
                <SkyIcon weather={weather} />
                <span className="name">
                  {weatherName(weather)}
                  {!weather.words && <small>{figuresText(rules, weather)}</small>}
                </span>
                <small>{[weather.poor && 'Poor', share].filter(Boolean).join(' · ')}</small>
              </div>
            </foreignObject>
          </g>
        );
      })}
      {chosen && <polygon className="chosen" points={hexagon(RADIUS - 3)} transform={placed(chosen)} />}
      {ALL_EDGES.map((at) => {
        const blocked = isBlocked(flower.blocked, at);
        if (!blocked && !onEdge) return null;
        const corner = EDGES.indexOf(at.edge);
        const line = `M${cornerOf(corner, RADIUS)}L${cornerOf(corner + 1, RADIUS)}`;
        return (
          <g
            key={`${at.cell} ${at.edge}`}
            aria-hidden
            className="edge"
            data-edge={`${at.cell} ${at.edge}`}
            data-blocked={blocked || undefined}
            transform={placed(at.cell)}
            onClick={onEdge && (() => onEdge(at))}
          >
            <title>{`The ${MOVE_TEXT[at.edge]} edge of cell ${at.cell}${blocked ? ' is blocked' : ': click to block it'}`}</title>
            {onEdge && <path className="grip" d={line} />}
            <path className="wall" d={line} />
          </g>
        );
      })}
    </svg>
  );
}
