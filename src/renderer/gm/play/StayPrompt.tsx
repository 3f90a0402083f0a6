import { useState } from 'react';
import { LIMITS } from '../../../core/base/limits';
import { counted, subjectText } from '../../../core/base/words';
import { halted } from '../../../core/engine/activity';
import { ailing } from '../../../core/engine/fitness';
import { MOST_STAY_DAYS } from '../../../core/engine/stay';
import { warningsFor } from '../../../core/forecast/outlook';
import { MINUTES_A_DAY, dateOf, dawnOf, nextDayDated } from '../../../core/world/calendar';
import { dateText } from '../../../core/world/time-words';
import { Choice, NumberInput, Segments } from '../../ui/fields';
import { isVisible } from '../actions/registry';
import { useGame } from '../rules/in-use';
import { useCampaign, useParty } from '../store';
import { PromptCard } from './PromptCard';
import { CANCEL, Comforts, submit } from './halt-prompts';
import { useHaltComforts, usePlay, type StayForm } from './state';
import { useIsFoul } from './use-preview';

const MOST_NIGHTS = LIMITS.haltMinutes / MINUTES_A_DAY - 1;

/** A number of nights and the date on which they end. Each follows the other. */
function Length({ nights, onChange }: { nights: number; onChange(nights: number): void }) {
  const calendar = useCampaign().the('calendar');
  const { day: today } = useParty();
  const date = dateOf(calendar, today + Math.max(0, Math.round(nights)));
  const month = calendar.months.indexOf(date.month);
  const setDate = (month: number, day: number) => onChange(nextDayDated(calendar, today, month, day) - today);
  return (
    <div className="stay-length">
      <label className="unit">
        <NumberInput min={1} max={MOST_NIGHTS} value={nights} onChange={onChange} />
        nights, to
      </label>
      <Choice
        aria-label="Day of the month"
        value={date.day}
        options={Array.from({ length: date.month.days }, (_, index) => [index + 1, String(index + 1)] as const)}
        onChange={(day) => setDate(month, day)}
      />
      <Choice
        aria-label="Month"
        value={month}
        options={calendar.months.map(({ name }, index) => [index, name] as const)}
        onChange={(index) => setDate(index, 1)}
      />
    </div>
  );
}

export function StayPrompt({ form }: { form: StayForm }) {
  const [campaign, party, game, comforts] = [useCampaign(), useParty(), useGame(), useHaltComforts()];
  const [nights, setNights] = useState(7);
  const foul = useIsFoul();
  const calendar = campaign.the('calendar');
  const lastDay = party.day + Math.max(1, Math.round(nights));
  const minutes = dawnOf(calendar, lastDay) - party.clock;
  const unfit = ailing(game, party).map(({ name }) => name);
  const most = `or after ${MOST_STAY_DAYS} days`;
  const { title, label, purpose, text, possible } = {
    stay: {
      title: `Stay ${counted(nights, 'night')}, until ${dateText(calendar, lastDay)}`,
      ...{ label: 'Stay', purpose: 'time' as const, text: '', possible: true },
    },
    rest: {
      ...{ title: 'Rest until fit', label: 'Rest', purpose: 'fit' as const, possible: unfit.length > 0 },
      text: unfit.length
        ? `${subjectText(unfit, 'needs', 'need')} rest. It ends at the first dawn when all are fit, ${most}.`
        : 'Everyone is fit.',
    },
    'wait-out': {
      ...{ title: 'Wait out the weather', label: 'Wait', purpose: 'weather' as const, possible: foul },
      text: foul ? `It ends at the first dawn that is fit to travel in, ${most}.` : 'The weather is fit to travel in.',
    },
  }[form];
  const order = () => submit({ type: 'stay', purpose, with: comforts, ...(purpose === 'time' && { minutes }) });
  return (
    <PromptCard
      title={title}
      usual={possible ? [label, order] : undefined}
      others={[CANCEL]}
      warnings={warningsFor(campaign, party, halted(comforts), purpose === 'time' ? minutes : MINUTES_A_DAY)}
    >
      <Segments<StayForm>
        label="How long"
        value={form}
        options={[
          ['stay', 'For a time'],
          ...(isVisible('rest') ? [['rest', 'Until fit'] as const] : []),
          ...(isVisible('wait-out') ? [['wait-out', 'For weather'] as const] : []),
        ]}
        onChange={(form) => usePlay.setState({ form })}
      />
      {text ? <p>{text}</p> : <Length nights={nights} onChange={setNights} />}
      <Comforts />
    </PromptCard>
  );
}
