import { useState } from 'react';
import { BLOCK_LISTS, blocksAt } from '../../../core/campaign/editor/blocks';
import type { FigureBlock } from '../../../core/engine/figures';
import { Tick } from '../../ui/fields';
import { BlockList } from './BlockList';
import { FigureTable } from './FigureTable';
import type { Editing } from './editing';

const listOf = ({ rows }: FigureBlock) => BLOCK_LISTS.find((list) => list === rows[0]?.[0]);

/** A page's figures. Those that the game makes no use of are shown on request. */
export function FigurePage({ blocks, ...editing }: Editing & { blocks: FigureBlock[] }) {
  const [all, setAll] = useState(false);
  // A page that is only lists keeps even its empty ones.
  const isEmpty = (block: FigureBlock) =>
    !!listOf(block) && !blocksAt(editing.rulebook, listOf(block)!).length && !blocks.every(listOf);
  const hasIdle = blocks.some(
    (block) => block.idle || isEmpty(block) || [...block.rows, ...(block.columns ?? [])].some(([, , idle]) => idle),
  );
  return (
    <>
      {blocks.map((block) => {
        const [list, key] = [listOf(block), `${block.at} ${block.rows[0]?.[0]}`];
        if (!list) return <FigureTable key={key} block={block} all={all} {...editing} />;
        return (all || !isEmpty(block)) && <BlockList key={key} block={block} list={list} {...editing} />;
      })}
      {(hasIdle || all) && (
        <Tick on={all} onChange={setAll}>
          Show what this game does not use
        </Tick>
      )}
    </>
  );
}
