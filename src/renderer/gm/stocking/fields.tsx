import { Dices } from 'lucide-react';
import { Field, NumberInput } from '../../ui/fields';

export const freshSeed = (): number => Math.floor(Math.random() * 100_000);

interface Props {
  value: number;
  onChange(value: number): void;
}

export function SeedField({ value, onChange, isFirst }: Props & { isFirst: boolean }) {
  return (
    <div className="seed">
      <Field label="Seed">
        <NumberInput data-first={isFirst || undefined} min={0} max={2 ** 32 - 1} value={value} onChange={onChange} />
      </Field>
      <button type="button" onClick={() => onChange(freshSeed())}>
        <Dices /> Another
      </button>
    </div>
  );
}

export function DensitySlider({ value, onChange }: Props) {
  const words = value ? `${Math.round(value * 100)}% of the land is keyed` : 'Only the sites are keyed';
  return (
    <label className="slider">
      Density
      <input
        type="range"
        aria-label="Density"
        aria-valuetext={words}
        min={0}
        max={0.6}
        step={0.02}
        value={value}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      <small className="muted">{words}</small>
    </label>
  );
}
