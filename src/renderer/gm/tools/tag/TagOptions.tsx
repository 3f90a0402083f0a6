import { capitalised } from '../../../../core/base/words';
import { TAGS } from '../../../../core/world/land';
import { tagEffects } from '../../legend/effects';
import { useCampaign } from '../../store';
import { BrushOptions } from '../BrushOptions';
import { Help, Option, Swatches } from '../options';
import { useTagTool } from './tag-tool';

export function TagOptions() {
  const rules = useCampaign().the('rules');
  const chosen = useTagTool((state) => state.tag);
  return (
    <>
      <BrushOptions />
      <Swatches>
        {TAGS.map((tag) => (
          <Option
            key={tag}
            name={capitalised(tag)}
            hint={tagEffects(rules, tag)}
            chosen={tag === chosen}
            onChoose={() => useTagTool.setState({ tag })}
          >
            <i className={`swatch paper ${tag}`} />
          </Option>
        ))}
      </Swatches>
      <Help>Start on a tagged hex to clear the tag.</Help>
    </>
  );
}
