import { ArrowDown, ArrowUp, ChevronRight, Copy, Plus, RotateCcw, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { LIMITS } from '../../../core/base/limits';
import { same } from '../../../core/base/same';
import { listOf } from '../../../core/base/words';
import {
  blocksAt,
  freeId,
  freshAt,
  pathsNaming,
  usersOfMode,
  withBlocks,
  type Block,
} from '../../../core/campaign/editor/blocks';
import { nounOf } from '../../../core/campaign/editor/fields';
import { placeOf, standardAt } from '../../../core/campaign/editor/pages';
import { isUnder, valueAt, withValue } from '../../../core/campaign/editor/paths';
import { readersFor } from '../../../core/campaign/editor/sentences';
import { rulebookOf, type Rulebook } from '../../../core/campaign/rulebook';
import type { FigureBlock } from '../../../core/engine/figures';
import { isHouse } from '../../../core/engine/house';
import { FOOT } from '../../../core/engine/modes';
import { notify } from '../notices/state';
import { useCampaign } from '../store';
import { House } from './House';
import { Fields } from './ValueInput';
import type { Editing } from './editing';
import { IconButton } from './pickers';

/** A game's modes, triggers or other named blocks. Each reads as a sentence, and opens to its fields. */
export function BlockList({
  block: { title, note },
  list,
  ...editing
}: Editing & { block: FigureBlock; list: string }) {
  const { rulebook, onChange, fault = '' } = editing;
  const campaign = useCampaign();
  const legend = campaign.the('legend');
  const blocks = blocksAt(rulebook, list);
  const ids = blocks.map(([id]) => id);
  const [open, setOpen] = useState(ids.findIndex((id) => isUnder(fault, `${list}.${id}`)));
  const [read, noun] = [readersFor(rulebook.rules, legend)[list]!, nounOf(list)];
  const allHouse = ids.length > 0 && ids.every((id) => isHouse(rulebook.rules, `${list}.${id}`));

  function put(next: [string, Block][], opened: number) {
    onChange(withBlocks(rulebook, list, next));
    setOpen(opened);
  }
  const insert = (index: number, block: Block) =>
    put(blocks.toSpliced(index, 0, [freeId(block.name, ids), block]), index);
  const move = (index: number, to: number) => put(blocks.toSpliced(index, 1).toSpliced(to, 0, blocks[index]!), to);

  function remove(index: number) {
    const [id, { name }] = blocks[index]!;
    if (list === 'rules.modes' && id === FOOT) return notify('Every game needs a way to go on foot.', true);
    const namers = pathsNaming(rulebook, list, id).map((path) => `“${placeOf(rulebook, legend, path).names[0]}”`);
    if (namers.length)
      notify(
        `“${name}” is named by ${listOf([...new Set(namers)])}. Change or remove ${new Set(namers).size > 1 ? 'those' : 'that'} first.`,
        true,
      );
    else {
      put(blocks.toSpliced(index, 1), -1);
      const users = list === 'rules.modes' ? usersOfMode(campaign, id) : [];
      if (users.length) notify(`“${name}” is in use, by ${listOf(users)}. Saving takes it from them.`);
    }
  }

  /** A block's id follows its name until the block is saved, or something names it. */
  function edit(index: number, next: Rulebook) {
    const [id, before] = blocks[index]!;
    const path = `${list}.${id}`;
    const after = valueAt(next, path) as Block;
    const isNew = !valueAt(rulebookOf(campaign), path) && !standardAt(rulebook, path);
    if (after.name === before.name || !isNew || pathsNaming(rulebook, list, id).length) return onChange(next);
    onChange(withBlocks(next, list, blocks.with(index, [freeId(after.name, ids.toSpliced(index, 1)), after])));
  }

  return (
    <section role="group" aria-label={title}>
      <h3>
        {title} {allHouse && <House />}
      </h3>
      <p className="muted">{note}</p>
      <ul className="blocks">
        {blocks.map(([id, block], index) => {
          const [path, isOpen] = [`${list}.${id}`, index === open];
          const standard = standardAt(rulebook, path);
          const changed = standard !== undefined && !same(standard, block);
          return (
            <li key={index} data-changed={changed || undefined}>
              <button
                type="button"
                className="quiet"
                aria-expanded={isOpen}
                onClick={({ currentTarget }) => currentTarget.form!.reportValidity() && setOpen(isOpen ? -1 : index)}
              >
                <ChevronRight />
                <strong>
                  {block.name} {!allHouse && isHouse(rulebook.rules, path) && <House />}
                </strong>
                <span>{read(block as never)}</span>
              </button>
              {isOpen && (
                <div className="opened">
                  <Fields {...editing} path={path} label={block.name} onChange={(next) => edit(index, next)} />
                  <div className="row tight">
                    {changed && (
                      <IconButton
                        label={`Reset ${block.name}`}
                        onClick={() => onChange(withValue(rulebook, path, standard))}
                      >
                        <RotateCcw />
                      </IconButton>
                    )}
                    <IconButton label="Move up" disabled={!index} onClick={() => move(index, index - 1)}>
                      <ArrowUp />
                    </IconButton>
                    <IconButton
                      label="Move down"
                      disabled={index === ids.length - 1}
                      onClick={() => move(index, index + 1)}
                    >
                      <ArrowDown />
                    </IconButton>
                    <IconButton
                      label={`Copy ${block.name}`}
                      onClick={() =>
                        insert(index + 1, {
                          ...block,
                          name: `${block.name} 2`.slice(0, LIMITS.name),
                          ...(list === 'rules.classes' && { terrains: [] }),
                        })
                      }
                    >
                      <Copy />
                    </IconButton>
                    <IconButton label={`Remove ${block.name}`} onClick={() => remove(index)}>
                      <Trash2 />
                    </IconButton>
                  </div>
                </div>
              )}
            </li>
          );
        })}
      </ul>
      <div className="row">
        <button
          type="button"
          onClick={() => insert(ids.length, freshAt(`${list}.new`, { name: `New ${noun}` }) as Block)}
        >
          <Plus /> Add a {noun}
        </button>
      </div>
    </section>
  );
}
