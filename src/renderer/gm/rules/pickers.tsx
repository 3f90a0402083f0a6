// Lists that are made by choosing: terrains, waters, and the facts of a condition.
import { X } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { worded } from '../../../core/base/words';
import type { Option } from '../../../core/campaign/editor/fields';
import { alternativesIn } from '../../../core/engine/conditions';

export const labelIn = (options: readonly Option[], id: string): string =>
  options.find(([each]) => each === id)?.[1] ?? worded(id);

export function IconButton({
  label,
  onClick,
  disabled,
  children,
}: {
  label: string;
  onClick(): void;
  disabled?: boolean;
  children: ReactNode;
}) {
  return (
    <button type="button" className="quiet" aria-label={label} title={label} disabled={disabled} onClick={onClick}>
      {children}
    </button>
  );
}

export const Remove = ({ what, onClick }: { what: string; onClick(): void }) => (
  <IconButton label={`Remove ${what}`} onClick={onClick}>
    <X />
  </IconButton>
);

const FAMILIES: Record<string, string> = {
  ...{ season: 'Season', cold: 'Weather', weather: 'Weather', air: 'Weather', mark: 'Characters' },
  ...{ track: 'Characters', half: 'Characters', in: 'Terrain', mode: 'Mode', pace: 'Pace' },
};

interface AdderProps {
  label: string;
  prompt: string;
  options: readonly Option[];
  onPick(id: string): void;
}

/** A menu that adds something. Facts come in their families. */
export function Adder({ label, prompt, options, onPick }: AdderProps) {
  if (!options.length) return null;
  const groups = Object.groupBy(options, ([id]) => (id.includes(':') && FAMILIES[id.split(':')[0]!]) || '');
  return (
    <select className="adder" aria-label={label} value="" onChange={({ target }) => onPick(target.value)}>
      <option value="" hidden>
        {prompt}
      </option>
      {Object.entries(groups).map(([family, members]) => {
        const items = members!.map(([id, text]) => (
          <option key={id} value={id}>
            {text}
          </option>
        ));
        return family ? (
          <optgroup key={family} label={family}>
            {items}
          </optgroup>
        ) : (
          items
        );
      })}
    </select>
  );
}

interface ListProps {
  id?: string;
  label: string;
  ids: string[];
  options: readonly Option[];
  onChange(ids: string[]): void;
}

/** `joint` is the word between them, if there is one. */
export function IdList({ id, label, ids, options, joint, onChange }: ListProps & { joint?: string }) {
  const joins = joint && ids.length > 0;
  return (
    <span id={id} className="row">
      {ids.map((each, index) => (
        <Fragment key={index}>
          {index > 0 && joint}
          <span className="picked">
            {labelIn(options, each)}
            <Remove what={labelIn(options, each)} onClick={() => onChange(ids.toSpliced(index, 1))} />
          </span>
        </Fragment>
      ))}
      <Adder
        label={`${label}: ${joins ? joint : 'add'}`}
        prompt={joins ? `${joint}…` : 'Add…'}
        options={options.filter(([each]) => !ids.includes(each))}
        onPick={(each) => onChange([...ids, each])}
      />
    </span>
  );
}

/** Every line must hold, and a line holds if any of its facts does. */
export function AllOf({ id, label, ids: entries, options, onChange }: ListProps) {
  return (
    <div id={id} className="parts">
      {entries.map((entry, index) => (
        <span key={index} className="row">
          {index > 0 && 'and'}
          <IdList
            {...{ label: `${label} ${index + 1}`, options, joint: 'or', ids: alternativesIn(entry) }}
            onChange={(ids) => onChange(ids.length ? entries.with(index, ids.join('|')) : entries.toSpliced(index, 1))}
          />
        </span>
      ))}
      <Adder
        label={`${label}: add`}
        prompt={entries.length ? 'and…' : 'Add…'}
        options={options}
        onPick={(fact) => onChange([...entries, fact])}
      />
    </div>
  );
}
