import { FileUp, Pencil, Plus, TriangleAlert } from 'lucide-react';
import { useDeferredValue, useMemo, useState } from 'react';
import { Refusal } from '../../../core/base/refusal';
import { counted, listOf } from '../../../core/base/words';
import { execute } from '../../../core/campaign/commands/execute';
import { hexFromKey, type Hex } from '../../../core/hex/geometry';
import { MOST_HEXES } from '../../../core/stocking/area';
import { USUAL_STOCKING, type StockOptions } from '../../../core/stocking/options';
import { packsOf } from '../../../core/stocking/standard-pack';
import { stock } from '../../../core/stocking/stock';
import type { Campaign } from '../../../core/store/campaign';
import { siteWith } from '../../../core/world/land';
import { Segments, Tick } from '../../ui/fields';
import { Modal } from '../dialogs/Modal';
import { ask, send } from '../service';
import { useCampaign } from '../store';
import { DensitySlider, SeedField, freshSeed } from './fields';
import { NEW_PACK, PackEditor, type OpenPack } from './PackEditor';
import { StockPreview } from './StockPreview';

function rehearse(campaign: Campaign, options: StockOptions) {
  try {
    const { command, isCut } = stock(campaign, options);
    const outcome = execute(campaign, command);
    if (!outcome) return 'There is nothing to add. Raise the density, or reroll what was stocked before.';
    const pages = (kind: string) => command.pages.filter(({ page }) => page.kind === kind).length;
    const tables = (command.encounters?.tables.length ?? 0) - campaign.the('rules').encounters.tables.length;
    const counts: Parameters<typeof counted>[] = [
      [command.places.length, 'hex', 'hexes'],
      [pages('person'), 'person', 'people'],
      [pages('rumour'), 'rumour'],
      [pages('faction'), 'faction'],
      [command.vessels?.length ?? 0, 'boat'],
      [tables, 'encounter table'],
    ];
    const summary = listOf(counts.flatMap((count) => (count[0] > 0 ? counted(...count) : [])));
    return { command, isCut, summary, after: campaign.with(outcome.changes) };
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** Stocks the whole map, or the `selection` if there is one. */
export function StockDialog({ selection }: { selection: Hex[] }) {
  const campaign = useCampaign();
  const [isUnsettled] = useState(
    () => !campaign.keys('place').some((key) => siteWith(campaign, hexFromKey(key), 'settled')),
  );
  const [options, setOptions] = useState<StockOptions>(() => ({
    ...USUAL_STOCKING,
    seed: freshSeed(),
    village: isUnsettled,
    hexes: selection.length ? selection : undefined,
  }));
  const set = (part: Partial<StockOptions>) => setOptions({ ...options, ...part });
  const [pack, setPack] = useState<OpenPack | null>(null);
  const shown = useDeferredValue(options);
  const result = useMemo(() => rehearse(campaign, shown), [campaign, shown]);
  const rolled = typeof result === 'string' ? undefined : result;
  const stored = pack?.id && campaign.get('pack', pack.id);
  const readFile = async () => {
    const file = (await ask('import-tables'))?.value;
    if (file) setPack(file);
  };
  return (
    <Modal
      title="Stock the map"
      size="full"
      confirm={['Stock', async () => rolled && send(rolled.command)]}
      waiting={!rolled || shown !== options || pack !== null}
      unsaved={pack !== null && pack !== NEW_PACK && (!stored || stored.text !== pack.text)}
      aside={rolled?.summary && <p role="status">This writes {rolled.summary}.</p>}
    >
      <div className="generator">
        <div className="fields">
          {selection.length > 0 && (
            <Segments
              label="Where"
              value={options.hexes !== undefined}
              options={[
                [true, `The ${counted(selection.length, 'selected hex', 'selected hexes')}`],
                [false, 'The whole map'],
              ]}
              onChange={(selected) => set({ hexes: selected ? selection : undefined })}
            />
          )}
          <SeedField isFirst value={options.seed} onChange={(seed) => set({ seed })} />
          <DensitySlider value={options.density} onChange={(density) => set({ density })} />
          <Tick on={options.encounters} onChange={(encounters) => set({ encounters })}>
            Write encounter tables, and switch them on
          </Tick>
          {isUnsettled && (
            <Tick on={options.village} onChange={(village) => set({ village })}>
              Add a village to start from
            </Tick>
          )}
          <Tick on={options.again} onChange={(again) => set({ again })}>
            Reroll the hexes that were stocked before
          </Tick>
          <p className="muted">Whatever you have written, edited or locked stays as it is.</p>
          {rolled?.isCut && (
            <p className="warning">
              <TriangleAlert /> This covers the {MOST_HEXES.toLocaleString('en')} hexes of land nearest{' '}
              {options.hexes ? 'the middle of the selection' : 'the party'}. Select another area to stock more.
            </p>
          )}
          <h3>Your packs</h3>
          <div className="row">
            {packsOf(campaign).map((each) => (
              <button key={each.id} type="button" disabled={pack !== null} onClick={() => setPack(each)}>
                <Pencil /> {each.name}
              </button>
            ))}
            <button type="button" disabled={pack !== null} onClick={() => setPack(NEW_PACK)}>
              <Plus /> New pack
            </button>
            <button type="button" disabled={pack !== null} onClick={() => void readFile()}>
              <FileUp /> Add a pack file…
            </button>
          </div>
        </div>
        {pack ? (
          <PackEditor pack={pack} onChange={setPack} onClose={() => setPack(null)} />
        ) : typeof result === 'string' ? (
          <p className="stock-preview" role="status">
            {result}
          </p>
        ) : (
          <StockPreview command={result.command} after={result.after} />
        )}
      </div>
    </Modal>
  );
}
