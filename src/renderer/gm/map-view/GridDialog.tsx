import { TriangleAlert } from 'lucide-react';
import { useMemo, useState } from 'react';
import { LIMITS } from '../../../core/base/limits';
import { capitalised, counted, listOf } from '../../../core/base/words';
import { SIDES, croppedBy, gridAfter, keptNumber, type Regrid } from '../../../core/campaign/editing/regrid';
import { hexFromKey, type Hex } from '../../../core/hex/geometry';
import { labelOf, lastHexOf, leastColumn } from '../../../core/hex/grid';
import type { Campaign } from '../../../core/store/campaign';
import { keyedText } from '../../../core/world/key/keyed-text';
import { Choice, Field, NumberInput } from '../../ui/fields';
import { Modal } from '../dialogs/Modal';
import { send } from '../service';
import { useCampaign } from '../store';

const STYLES = [
  ['column-row', 'Column, row: 0412'],
  ['dotted', 'With a dot: 04.12'],
  ['row-column', 'Row, column: 1204'],
  ['lettered', 'Lettered columns: D12'],
] as const;

function lossesOf(campaign: Campaign, grow: Regrid['grow']): string[] {
  const grid = gridAfter(campaign.grid, { ...campaign.grid, grow });
  const { outside, segments, places, labels, vessels, parties } = croppedBy(campaign, grid);
  const painted = outside('terrain').length;
  const losses = [
    painted && counted(painted, 'painted hex', 'painted hexes'),
    segments.length && counted(segments.length, 'length of road, river or border', 'lengths of road, river or border'),
    labels.length && counted(labels.length, 'label'),
    vessels.length && counted(vessels.length, 'vessel, wagon or mount', 'vessels, wagons or mounts'),
    keyedText(campaign, places.map(hexFromKey)) || 0,
  ].filter((loss) => typeof loss === 'string');
  return [
    ...(losses.length ? [`This crop removes ${listOf(losses)}.`] : []),
    ...parties.map(({ name }) => `${name} must first move out of the part to be cropped.`),
  ];
}

const useLosses = (campaign: Campaign, grow: Regrid['grow']) =>
  useMemo(() => lossesOf(campaign, grow), [campaign, grow]);

export function GridDialog() {
  const [campaign] = useState(useCampaign());
  const grid = campaign.grid;
  const [grow, setGrow] = useState({ left: 0, top: 0, right: 0, bottom: 0 });
  const [labels, setLabels] = useState(grid.labels);
  const [hexMiles, setHexMiles] = useState(grid.hexMiles);
  const [typed, setTyped] = useState<Partial<Hex>>({});
  const firstNumber = { ...keptNumber(grid, grow, labels), ...typed };
  const change: Regrid = { grow, firstNumber, labels, hexMiles };
  const after = gridAfter(grid, change);
  const warnings = useLosses(campaign, grow);
  const kept = { col: Math.max(grid.origin.col, after.origin.col), row: Math.max(grid.origin.row, after.origin.row) };
  const [was, becomes] = [grid, after].map((each) => labelOf(each, kept));
  return (
    <Modal
      title="Size and numbering"
      confirm={[warnings.length ? 'Crop' : 'Save', () => send({ type: 'regrid', ...change })]}
    >
      <p className="muted">Add hexes on any side, or crop it with a minus number.</p>
      <div className="quarters">
        {SIDES.map((side) => (
          <Field key={side} label={capitalised(side)}>
            <NumberInput
              data-first={side === 'left' || undefined}
              min={-LIMITS.mapSide}
              max={LIMITS.mapSide}
              value={grow[side]}
              onChange={(hexes) => setGrow({ ...grow, [side]: Math.round(hexes) })}
            />
          </Field>
        ))}
      </div>
      <div className="columns">
        <Field label="First column">
          <NumberInput
            min={leastColumn(labels)}
            max={7999}
            value={firstNumber.col}
            onChange={(col) => setTyped({ ...typed, col: Math.round(col) })}
          />
        </Field>
        <Field label="First row">
          <NumberInput
            min={0}
            max={7999}
            value={firstNumber.row}
            onChange={(row) => setTyped({ ...typed, row: Math.round(row) })}
          />
        </Field>
        <Field label="Labels">
          <Choice value={labels} options={STYLES} onChange={setLabels} />
        </Field>
        <Field label="Miles across a hex">
          <NumberInput min={0.01} max={1000} step="any" value={hexMiles} onChange={setHexMiles} />
        </Field>
      </div>
      <p>
        {after.columns} by {after.rows} hexes, from {labelOf(after, after.origin)} to {labelOf(after, lastHexOf(after))}
        .{was !== becomes && ` Hex ${was} becomes ${becomes}, and links and the journal follow.`}
      </p>
      {warnings.map((warning) => (
        <p key={warning} className="warning">
          <TriangleAlert /> {warning}
        </p>
      ))}
    </Modal>
  );
}
