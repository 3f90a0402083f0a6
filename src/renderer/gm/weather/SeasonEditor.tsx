import { Flower2, Table2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { RuleSet } from '../../../core/engine/settings';
import { flowerFrom, tableFrom, withoutMemory } from '../../../core/rules/weather/reshape';
import { hasMemory, isFlower, rolled, weatherTableSchema, type WeatherTable } from '../../../core/rules/weather/tables';
import type { Season } from '../../../core/world/calendar';
import { Chip } from '../../ui/fields';
import { SeasonPlot, hasSeasonPlot } from '../exposure/SeasonPlot';
import { FlowerEditor } from './FlowerEditor';
import { RowsEditor } from './RowsEditor';
import { SeasonMix } from './SeasonMix';
import { useMarker } from './use-marker';

interface Props {
  rules: RuleSet;
  climate: number;
  season: Season;
  table: WeatherTable;
  onChange(table: WeatherTable): void;
}

/** One season's table, in whichever shape it has. */
export function SeasonEditor({ rules, climate, season, table, onChange }: Props) {
  const today = useMarker(climate, season, table);
  const fault = useMemo(() => weatherTableSchema.safeParse(table).error?.issues[0]?.message, [table]);
  const sound = !fault;
  const [asked, setAsked] = useState(false);
  const [last, setLast] = useState<{ from: WeatherTable; to: WeatherTable }>();
  /** A change of shape loses detail, so changing straight back restores what was there. */
  function reshape(to: WeatherTable) {
    const isBack = last?.to === table && isFlower(table) !== isFlower(to) && isFlower(last.from) === isFlower(to);
    const next = isBack ? last.from : to;
    setLast({ from: table, to: next });
    onChange(next);
  }

  let shapes: ReactNode;
  let editor: ReactNode;
  if (isFlower(table)) {
    shapes = (
      <button type="button" disabled={!sound} onClick={() => reshape(tableFrom(table))}>
        <Table2 /> Turn into a table
      </button>
    );
    editor = <FlowerEditor rules={rules} flower={table} sound={sound} today={today} onChange={onChange} />;
  } else {
    const remembering = !Array.isArray(table) && (asked || hasMemory(table) || !!table.tables?.length);
    const remember = (on: boolean) => {
      setAsked(on);
      if (on) onChange(last?.to === table && !isFlower(last.from) ? rolled(last.from) : rolled(table));
      else reshape(withoutMemory(table));
    };
    shapes = (
      <>
        <Chip on={remembering} onChange={(on) => (on || sound) && remember(on)}>
          Remember yesterday
        </Chip>
        <button type="button" disabled={!sound} onClick={() => reshape(flowerFrom(table))}>
          <Flower2 /> Turn into a hex flower
        </button>
      </>
    );
    editor = <RowsEditor rules={rules} table={table} sound={sound} remembering={remembering} onChange={onChange} />;
  }
  return (
    <>
      <div className="row shapes">{shapes}</div>
      {fault && (
        <p role="alert" className="table-fault">
          {fault}.
        </p>
      )}
      <div className="table-and-plot">
        {editor}
        <div className="season-odds">
          {sound && <SeasonMix rules={rules} table={table} />}
          {hasSeasonPlot(rules) && <SeasonPlot rules={rules} climate={climate} season={season} />}
        </div>
      </div>
    </>
  );
}
