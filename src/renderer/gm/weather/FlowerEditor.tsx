import { Flag } from 'lucide-react';
import { useState } from 'react';
import type { RuleSet } from '../../../core/engine/settings';
import { weatherChances } from '../../../core/rules/weather/chances';
import { EDGES, MOVE_TEXT, isBlocked, withBlockToggled, type Block } from '../../../core/rules/weather/flower';
import type { Flower } from '../../../core/rules/weather/tables';
import type { Weather } from '../../../core/rules/weather/weather';
import { Field } from '../../ui/fields';
import { FlowerDrawing } from './FlowerDrawing';
import { FlowerKey } from './FlowerKey';
import { WeatherFields, WordsInput } from './WeatherFields';

interface Props {
  rules: RuleSet;
  flower: Flower;
  sound: boolean;
  today: number | undefined;
  onChange(flower: Flower): void;
}

export function FlowerEditor({ rules, flower, sound, today, onChange }: Props) {
  const [cell, setCell] = useState(today ?? flower.start);
  const weather = flower.cells[cell - 1]!;
  const put = (changed: Weather) => onChange({ ...flower, cells: flower.cells.with(cell - 1, changed) });
  const toggle = (at: Block) => onChange({ ...flower, blocked: withBlockToggled(flower.blocked, at) });
  return (
    <div className="flower-editor">
      <figure>
        <FlowerDrawing
          label="Hex flower"
          rules={rules}
          flower={flower}
          shares={sound ? weatherChances(flower) : undefined}
          today={today}
          chosen={cell}
          onChoose={setCell}
          onEdge={toggle}
        />
        <figcaption className="muted">
          Each dawn the dice move the weather one cell. Past the rim it wraps round, and at a blocked edge it stays.
          Click an edge to block it. Each cell shows its share of days.
        </figcaption>
      </figure>
      <div className="flower-side">
        <div className="flower-cell" role="group" aria-label={`Cell ${cell}`}>
          <div className="row">
            <strong>Cell {cell}</strong>
            <span className="spacer" />
            <button
              type="button"
              className="quiet"
              disabled={cell === flower.start}
              onClick={() => onChange({ ...flower, start: cell })}
            >
              <Flag /> {cell === flower.start ? 'The start' : 'Start here'}
            </button>
          </div>
          <Field label="Your words">
            <WordsInput weather={weather} onChange={put} />
          </Field>
          <WeatherFields rules={rules} weather={weather} poor keepsWords onChange={put} />
          <div className="row" role="group" aria-label="Blocked edges">
            <span className="muted">Block</span>
            <div className="segments">
              {EDGES.map((edge) => (
                <button
                  key={edge}
                  type="button"
                  aria-label={`Block ${MOVE_TEXT[edge]}`}
                  aria-pressed={isBlocked(flower.blocked, { cell, edge })}
                  onClick={() => toggle({ cell, edge })}
                >
                  {edge}
                </button>
              ))}
            </div>
          </div>
        </div>
        <FlowerKey flower={flower} sound={sound} onChange={onChange} />
      </div>
    </div>
  );
}
