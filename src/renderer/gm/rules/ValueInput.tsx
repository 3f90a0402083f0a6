// The field for any value of the rulebook, chosen by its schema.
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { z } from 'zod';
import { same } from '../../../core/base/same';
import { freshAt, withTerrainsIn } from '../../../core/campaign/editor/blocks';
import { FACT_LISTS, fieldLabel, nounOf, optionsFor, type Option } from '../../../core/campaign/editor/fields';
import { bare, fieldsOn, isUnder, schemaAt, valueAt, withValue } from '../../../core/campaign/editor/paths';
import { alternativesIn } from '../../../core/engine/conditions';
import { isHouse } from '../../../core/engine/house';
import { saveEverySchema, type SaveEvery } from '../../../core/rules/exposure/settings';
import { veerText } from '../../../core/rules/navigation/events';
import { FractionInput } from '../../ui/FractionInput';
import { Choice, NumberInput } from '../../ui/fields';
import { SaveEveryInput } from '../exposure/SaveEveryInput';
import { current } from '../store';
import { House } from './House';
import type { Editing } from './editing';
import { Adder, AllOf, IdList, Remove, labelIn } from './pickers';

type Props = Editing & { path: string; label: string };
type Parts = Record<string, unknown>;

const optionsAt = ({ path, rulebook }: Props) => optionsFor(path, rulebook.rules, current().campaign.the('legend'));
const setterOf =
  ({ path, rulebook, onChange }: Props) =>
  (value: unknown) =>
    onChange(withValue(rulebook, path, value));
const canBeNull = (path: string) => schemaAt(path)!.safeParse(null).success;

const AddButton = ({ label, text, onClick }: { label: string; text: string; onClick(): void }) => (
  <button type="button" aria-label={label} onClick={onClick}>
    <Plus /> {text}
  </button>
);

/** Shown even at their defaults, by the field that holds them. */
const USUAL_FIELDS: Record<string, string[]> = {
  ...{ modes: ['verb', 'miles', 'goes'], classes: ['terrains', 'speed', 'lost'], modifiers: ['if', 'speed'] },
  ...{ stats: ['usual'], tracks: ['most'], list: ['minutes', 'if', 'who'], check: ['stat', 'target'] },
  ...{ bonuses: ['if'], rows: ['text'], levels: ['text'] },
};

function applies(holder: string, key: string, { when, check }: Parts): boolean {
  if (holder !== 'list') return true;
  if (key === 'minutes') return when === 'minutes' || when === 'activity';
  return !['pass', 'fail'].includes(key) || !!check;
}

/** An object's fields. Those at their defaults wait in a menu. */
export function Fields(props: Props) {
  const { path, label, rulebook, onChange, fault } = props;
  const { shape } = bare(schemaAt(path)!) as z.ZodObject<Record<string, z.ZodType>>;
  const [value, holder] = [valueAt(rulebook, path) as Parts, fieldsOn(path).at(-1)!];
  const defaultOf = (key: string) => shape[key]!.safeParse(undefined).data;
  const isUsual = (key: string) =>
    defaultOf(key) === undefined || (!!USUAL_FIELDS[holder]?.includes(key) && applies(holder, key, value));
  const isSet = (key: string) => !same(defaultOf(key), value[key]);
  const [opened, setOpened] = useState(() =>
    Object.keys(shape).filter((key) => isSet(key) || isUnder(fault ?? '', `${path}.${key}`)),
  );
  const shown = Object.keys(shape).filter((key) => isUsual(key) || isSet(key) || opened.includes(key));
  const others = Object.keys(shape).filter((key) => !shown.includes(key) && applies(holder, key, value));

  function open(key: string) {
    const at = `${path}.${key}`;
    setOpened([...opened, key]);
    if (value[key] === null || value[key] === false)
      onChange(withValue(rulebook, at, value[key] === false || freshAt(at)));
  }
  function close(key: string) {
    setOpened(opened.filter((each) => each !== key));
    onChange(withValue(rulebook, `${path}.${key}`, defaultOf(key)));
  }

  return (
    <div className="block-fields" role="group" aria-label={label}>
      {shown.map((key) => {
        const at = `${path}.${key}`;
        const [name, help] = [fieldLabel(at), shape[key]!.description?.replaceAll('`', '')];
        const isScalar = typeof value[key] !== 'object';
        return (
          <div key={key}>
            <label htmlFor={at} title={help}>
              {name} {isHouse(rulebook.rules, at) && !isHouse(rulebook.rules, path) && <House />}
            </label>
            <div className="field-value">
              <ValueInput {...props} path={at} label={`${label}: ${name}`} />
              {help && isScalar && key !== 'text' && <small>{help}</small>}
            </div>
            {!isUsual(key) && <Remove what={`${label}: ${name}`} onClick={() => close(key)} />}
          </div>
        );
      })}
      <Adder
        label={`${label}: more`}
        prompt={shown.length ? 'More…' : 'What follows…'}
        options={others.map((key) => [key, fieldLabel(`${path}.${key}`)])}
        onPick={open}
      />
    </div>
  );
}

/** A list of rows, choices or names. */
function Entries(props: Props) {
  const { path, label, rulebook } = props;
  const [entries, set, noun] = [valueAt(rulebook, path) as unknown[], setterOf(props), nounOf(path)];
  function add() {
    const { to } = Object(entries.at(-1)) as { to?: number };
    set([...entries, freshAt(`${path}.0`, to === undefined ? {} : { from: to + 1, to: to + 1 })]);
  }
  return (
    <div id={path} className="parts">
      {entries.map((_, index) => (
        <div key={index} className="field-value">
          <ValueInput {...props} path={`${path}.${index}`} label={`${label} ${index + 1}`} />
          <Remove what={`${label} ${index + 1}`} onClick={() => set(entries.toSpliced(index, 1))} />
        </div>
      ))}
      <AddButton label={`${label}: add`} text={`Add a ${noun}`} onClick={add} />
    </div>
  );
}

/** A figure for each of some terrains, tracks, stats or supplies. */
function ByKey(props: Props & { options: Option[] }) {
  const { path, label, rulebook, options } = props;
  const [figures, set] = [valueAt(rulebook, path) as Parts, setterOf(props)];
  const without = (id: string) => Object.fromEntries(Object.entries(figures).filter(([each]) => each !== id));
  return (
    <div id={path} className="row by-key">
      {Object.keys(figures).map((id) => (
        <span key={id} className="picked">
          {labelIn(options, id)}
          <ValueInput {...props} path={`${path}.${id}`} label={`${label}: ${labelIn(options, id)}`} />
          <Remove what={labelIn(options, id)} onClick={() => set(without(id))} />
        </span>
      ))}
      <Adder
        label={`${label}: add`}
        prompt="Add…"
        options={options.filter(([id]) => !Object.hasOwn(figures, id))}
        onPick={(id) => set({ ...figures, [id]: freshAt(`${path}.${id}`) })}
      />
    </div>
  );
}

function ListInput(props: Props) {
  const { path, label, rulebook, onChange } = props;
  const [options, set, field] = [optionsAt(props), setterOf(props), path.split('.').at(-1)!];
  if (!options) return <Entries {...props} />;
  const list = { id: path, label, options, ids: valueAt(rulebook, path) as string[], onChange: set };
  if (field === 'if') return <AllOf {...list} />;
  if (FACT_LISTS.includes(field)) return <IdList {...list} ids={list.ids.flatMap(alternativesIn)} joint="or" />;
  if (field !== 'terrains') return <IdList {...list} />;
  return <IdList {...list} onChange={(ids) => onChange(withTerrainsIn(rulebook, path.split('.').at(-2)!, ids))} />;
}

export function ValueInput(props: Props) {
  const { path, label, rulebook } = props;
  const [schema, value, set] = [bare(schemaAt(path)!), valueAt(rulebook, path), setterOf(props)];
  const common = { id: path, 'aria-label': label };
  if (value === null) return <AddButton label={`${label}: add`} text="Add" onClick={() => set(freshAt(path))} />;
  if (schema instanceof z.ZodObject) return <Fields {...props} />;
  if (schema instanceof z.ZodArray) return <ListInput {...props} />;
  if (schema instanceof z.ZodRecord) return <ByKey {...props} options={optionsAt(props) ?? []} />;
  if (schema === saveEverySchema)
    return <SaveEveryInput id={path} label={label} value={value as SaveEvery} onChange={set} />;
  if (schema instanceof z.ZodLiteral) {
    const veers = [...schema.values].map((veer) => [veer, veerText(Number(veer))] as const);
    return <Choice<unknown> {...common} value={value} options={veers} onChange={set} />;
  }
  if (typeof value === 'boolean')
    return <input {...common} type="checkbox" checked={value} onChange={({ target }) => set(target.checked)} />;
  if (typeof value === 'string') {
    const isEnum = schema instanceof z.ZodEnum;
    const options = (isEnum || path.endsWith(`.${fieldsOn(path).at(-1)}`)) && optionsAt(props);
    if (options) {
      const stray: Option[] = value && !options.some(([id]) => id === value) ? [[value, value]] : [];
      return (
        <Choice
          {...common}
          value={value}
          options={isEnum ? options : [['', 'None'], ...stray, ...options]}
          onChange={set}
        />
      );
    }
    const Text = /^rules\.game\.(summary|source|credit)$/.test(path) ? 'textarea' : 'input';
    return <Text {...common} value={value} onChange={({ target }) => set(target.value)} />;
  }
  const { isInt, minValue, maxValue } = schema as z.ZodNumber;
  if (!isInt && minValue! >= 0) return <FractionInput {...common} value={Number(value)} onChange={set} />;
  const range = { min: minValue!, max: maxValue!, step: isInt ? 1 : 'any' };
  return <NumberInput {...common} {...range} className="figure" value={Number(value)} onChange={set} />;
}

/** For a figure that a game can do without, such as a check. */
export function RemoveFigure(props: Props) {
  const { path, label, rulebook } = props;
  return (
    canBeNull(path) && valueAt(rulebook, path) !== null && <Remove what={label} onClick={() => setterOf(props)(null)} />
  );
}
