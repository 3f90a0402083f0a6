import { ArrowLeftRight } from 'lucide-react';
import { LINE_KINDS } from '../../../../core/world/lines';
import { Segments } from '../../../ui/fields';
import { SiteIcon } from '../../../ui/icons';
import { useCampaign } from '../../store';
import { ALONG_EDGES_HELP, LineSizes, THROUGH_HEXES_HELP } from '../LineSizes';
import { Help, Option, Swatches } from '../options';
import { riverEffects } from './river-effects';
import { crossingsOf, useRiverTool } from './river-tool';

const COURSES = [
  [false, 'Through hexes'],
  [true, 'Along edges'],
] as const;

export function RiverOptions() {
  const { size, alongEdges, click } = useRiverTool();
  const campaign = useCampaign();
  const rules = campaign.the('rules');
  const effects = LINE_KINDS.rivers.map((kind) => riverEffects(rules, kind));
  return (
    <>
      <div className="stack">
        <Segments<boolean>
          label="It runs"
          value={alongEdges}
          options={COURSES}
          onChange={(alongEdges) => useRiverTool.setState({ alongEdges, click: null })}
        />
      </div>
      <LineSizes
        noun="river"
        size={click ? null : size}
        hints={effects}
        onChoose={(size) => useRiverTool.setState({ size, click: null })}
        kinds={LINE_KINDS.rivers}
      />
      <Swatches>
        {crossingsOf(campaign).map((site) => (
          <Option
            key={site.id}
            name={site.name}
            chosen={click !== 'reverse' && click?.site === site.id}
            onChoose={() => useRiverTool.setState({ click: { site: site.id } })}
          >
            <SiteIcon site={site} picture={campaign.get('picture', site.picture ?? '')?.data} />
          </Option>
        ))}
        <Option
          name="Reverse"
          chosen={click === 'reverse'}
          onChoose={() => useRiverTool.setState({ click: 'reverse' })}
        >
          <ArrowLeftRight className="swatch" />
        </Option>
      </Swatches>
      {click === 'reverse' ? (
        <Help>
          Click a river to make it flow the other way. The current adds or takes {rules.rivers.current} miles a day.
        </Help>
      ) : click ? (
        <Help>
          Click a hex, and rivers in it or along its sides cost nothing to cross. Click again to take it away.
        </Help>
      ) : (
        <>
          {size > 0 && <Help>{effects[size - 1]}</Help>}
          <Help>{alongEdges ? ALONG_EDGES_HELP : THROUGH_HEXES_HELP}</Help>
        </>
      )}
    </>
  );
}
