import { lengthText } from '../../../core/engine/watches';
import { warningsFor } from '../../../core/forecast/outlook';
import { reorienting } from '../../../core/rules/navigation/getting-lost';
import { PromptCard } from '../play/PromptCard';
import { CANCEL, Comforts, submit } from '../play/halt-prompts';
import { useHaltComforts } from '../play/state';
import { useCampaign, useParty } from '../store';

export function ReorientPrompt() {
  const campaign = useCampaign();
  const party = useParty();
  const comforts = useHaltComforts();
  const minutes = campaign.the('rules').lost.reorientMinutes;
  return (
    <PromptCard
      title="Stop to reorient"
      usual={['Reorient', () => submit({ type: 'reorient', with: comforts })]}
      others={[party.lost && ['Grant bearings now', () => submit({ type: 'restore-bearings' })], CANCEL]}
      warnings={warningsFor(campaign, party, reorienting(comforts), minutes)}
    >
      <p>
        It takes {lengthText(campaign.the('rules'), minutes)} of the day’s march.{' '}
        {party.lost ? 'The party is lost, and will regain its bearings.' : 'The party is not lost.'}
      </p>
      <Comforts />
    </PromptCard>
  );
}
