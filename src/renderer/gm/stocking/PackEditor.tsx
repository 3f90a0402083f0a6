import { useDeferredValue, useMemo, useRef } from 'react';
import { refusalOf } from '../../../core/base/refusal';
import { sectionsOf, type Pack } from '../../../core/stocking/pack';
import { STANDARD_PACKS, packsOf, tablesWith } from '../../../core/stocking/standard-pack';
import { Choice, Field } from '../../ui/fields';
import { send } from '../service';
import { useCampaign } from '../store';

export type OpenPack = Pack & { id?: string };

const EXAMPLE = `// These add to the standard tables. Copy one of those to see how it is written.

# sight
## The Glass Orchard (wooded, not cold)
see: Every [apple|pear|plum] on these trees is made of glass.
gm: They ripen into lenses, which {A.full} of {town} will buy for [pay].
`;

export const NEW_PACK: OpenPack = { name: 'My pack', text: EXAMPLE };

interface Props {
  pack: OpenPack;
  onChange(pack: OpenPack): void;
  onClose(): void;
}

export function PackEditor({ pack, onChange, onClose }: Props) {
  const campaign = useCampaign();
  const field = useRef<HTMLTextAreaElement>(null);
  const standard = useMemo(() => STANDARD_PACKS.flatMap(sectionsOf).sort((a, b) => a.name.localeCompare(b.name)), []);
  const faultWith = (own: OpenPack | null) => {
    const packs = packsOf(campaign).flatMap((each) => (each.id === pack.id ? (own ?? []) : each));
    return refusalOf(() => tablesWith(own && !pack.id ? [...packs, own] : packs))?.message;
  };
  const typed = useDeferredValue(pack);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- `faultWith` reads only these
  const fault = useMemo(() => faultWith(typed), [typed, campaign]);
  const { id, name, text } = pack;
  const save = async (kept: Pack | null) => (await send({ type: 'pack', id, pack: kept })) && onClose();
  const copy = (table: string) => {
    const lines = standard.flatMap((section) => (section.name === table ? section.lines : []));
    const body = lines.map((line) => line.text.replace(/^##/, '\n##')).join('\n');
    onChange({ ...pack, text: `# ${table} (instead)\n${body}\n\n${text}` });
    field.current!.scrollTop = 0;
  };
  return (
    <section className="pack-editor" aria-label="Pack">
      <div className="row">
        <Field label="Name of the pack">
          <input
            value={name}
            onChange={({ target }) => onChange({ ...pack, name: target.value })}
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
        </Field>
        <Field label="Copy in a standard table to edit">
          <Choice
            value=""
            options={[['', 'Choose…'], ...standard.map((section) => [section.name, section.name] as const)]}
            onChange={(table) => table && copy(table)}
          />
        </Field>
      </div>
      <textarea
        ref={field}
        aria-label="Tables"
        spellCheck={false}
        value={text}
        onChange={({ target }) => onChange({ ...pack, text: target.value })}
      />
      <p className={fault ? 'warning' : 'muted'} role="status">
        {fault ?? 'It can be rolled.'}
      </p>
      <div className="row">
        <button type="button" className="primary" onClick={() => void save({ name, text })}>
          Save the pack
        </button>
        <button type="button" onClick={onClose}>
          Leave it unsaved
        </button>
        {id && (
          <button type="button" className="danger" onClick={() => void save(null)}>
            Remove the pack
          </button>
        )}
      </div>
    </section>
  );
}
