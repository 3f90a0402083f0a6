import { useState, type ReactNode } from 'react';
import { capitalised, worded } from '../../../core/base/words';
import type { PartyOrder } from '../../../core/campaign/commands/all';
import { halted } from '../../../core/engine/activity';
import { comfortsOf } from '../../../core/engine/fitness';
import type { Comfort, Party } from '../../../core/engine/party';
import { lengthText } from '../../../core/engine/watches';
import { warningsFor } from '../../../core/forecast/outlook';
import { MINUTES_A_DAY, dawnOf } from '../../../core/world/calendar';
import { timeOfDay } from '../../../core/world/time-words';
import { Chip, NumberInput, toggled } from '../../ui/fields';
import { useGame } from '../rules/in-use';
import { order } from '../service';
import { useCampaign, useParty } from '../store';
import { PromptCard, type Answer } from './PromptCard';
import { closeForm, isBrief, useCarefulComforts, useComforts, useHaltComforts, useLodging, usePlay } from './state';

export const CANCEL: Answer = ['Cancel', closeForm];

export const submit = async (given: PartyOrder) => (await order(given)) && closeForm();

interface ComfortChoice {
  chosen?: Comfort[];
  onChange?(comforts: Comfort[]): void;
}

const keepComforts = (comforts: Comfort[]) =>
  usePlay.setState(({ form }) => (isBrief(form) ? { briefComforts: comforts } : { comforts }));

/** What the party halts with. */
export function Comforts({ chosen, onChange = keepComforts }: ComfortChoice) {
  const possible = comfortsOf(useGame());
  const [usual, indoors] = [useComforts(), usePlay((state) => state.indoors)];
  const lodging = useLodging();
  const comforts = chosen ?? usual;
  if (!possible.length && !lodging) return null;
  return (
    <div className="row">
      {lodging && (
        <Chip on={indoors} onChange={(indoors) => usePlay.setState({ indoors })}>
          Lodgings
        </Chip>
      )}
      {!(lodging && indoors) &&
        possible.map((comfort) => (
          <Chip
            key={comfort}
            on={comforts.includes(comfort)}
            onChange={(on) => onChange(toggled(comforts, comfort, on))}
          >
            {capitalised(worded(comfort))}
          </Chip>
        ))}
    </div>
  );
}

/** A `wary` party that has not set out today stays where it is. */
export function campLabel({ today }: Party, comforts: Comfort[], wary: boolean): string {
  const lodged = comforts.includes('lodging');
  if (wary && !today.walked) return lodged ? 'Stay indoors' : 'Stay in camp';
  return `${lodged ? 'Lodge' : 'Camp'} until dawn`;
}

interface CampProps {
  title?: string;
  tone?: 'decision' | 'danger';
  /** For the camp's answer, in place of the usual. */
  label?: string;
  /** Why a careful party would camp. */
  reason?: string | undefined;
  /** Camp is no way out either, so Enter takes no answer and the GM must choose. */
  futile?: boolean;
  others?: (Answer | false)[];
  children?: ReactNode;
}

export function CampPrompt({ title = 'Make camp', tone = 'decision', ...props }: CampProps) {
  const { label, reason, futile, others = [CANCEL], children } = props;
  const [campaign, party] = [useCampaign(), useParty()];
  const [comforts, isUrgent] = useCarefulComforts();
  const minutes = dawnOf(campaign.the('calendar'), party.day + 1) - party.clock;
  const camp: Answer = [
    label ?? campLabel(party, comforts, reason !== undefined),
    () => submit({ type: 'camp', with: comforts }),
  ];
  // Emergency warmth that the prompt added is for this camp alone, so it is not kept among the usual comforts.
  const choose = (chosen: Comfort[]) =>
    usePlay.setState({
      comforts: toggled(chosen, 'emergency-warmth', false),
      goesCold: chosen.includes('emergency-warmth') ? null : party.clock,
    });
  return (
    <PromptCard
      title={title}
      tone={tone}
      usual={futile ? undefined : camp}
      others={futile ? [camp, ...others] : others}
      warnings={[...(reason ? [reason] : []), ...warningsFor(campaign, party, halted(comforts), minutes)]}
    >
      {children}
      {isUrgent && <p>This camp is not safe without emergency warmth, which stops any further save.</p>}
      {isUrgent ? <Comforts chosen={comforts} onChange={choose} /> : <Comforts />}
    </PromptCard>
  );
}

/** A wait this long is a stay, which the journal folds. */
const LONG_WAIT = 2 * MINUTES_A_DAY;

export function WaitPrompt() {
  const campaign = useCampaign();
  const party = useParty();
  const comforts = useHaltComforts();
  const rules = campaign.the('rules');
  const byWatch = rules.march.watches.length > 0;
  const [length, setLength] = useState({ days: 0, watches: Number(byWatch), hours: Number(!byWatch), minutes: 0 });
  const exact = (length.days * 24 + length.hours) * 60 + length.watches * rules.march.watchMinutes + length.minutes;
  const minutes = Math.max(0, Math.round(exact));
  return (
    <PromptCard
      title={`Wait ${lengthText(rules, minutes)}, until ${timeOfDay(party.clock + minutes)}`}
      usual={[
        'Wait',
        () =>
          submit({
            ...(minutes < LONG_WAIT ? { type: 'wait' } : { type: 'stay', purpose: 'time' }),
            minutes,
            with: comforts,
          }),
      ]}
      others={[CANCEL]}
      warnings={warningsFor(campaign, party, halted(comforts), minutes)}
    >
      <div className="row">
        {(byWatch ? (['days', 'watches', 'hours'] as const) : (['days', 'hours', 'minutes'] as const)).map((unit) => (
          <label key={unit} className="unit">
            <NumberInput
              min={0}
              max={9999}
              step="any"
              value={length[unit]}
              onChange={(value) => setLength({ ...length, [unit]: value })}
            />
            {unit}
          </label>
        ))}
      </div>
      <Comforts />
    </PromptCard>
  );
}
