import { useState } from 'react';
import { sumOf } from '../../../core/base/terms';
import { capitalised, listOf } from '../../../core/base/words';
import { gameOf } from '../../../core/campaign/modules';
import { RANGING } from '../../../core/engine/activity';
import { present } from '../../../core/engine/party';
import { warningsFor } from '../../../core/forecast/outlook';
import { RATION_NAMES } from '../../../core/rules/supplies/events';
import { fodderADay } from '../../../core/rules/supplies/fodder';
import { FORAGED, forageTerms } from '../../../core/rules/supplies/foraging';
import { NEEDS, rationOf, stocksOf } from '../../../core/rules/supplies/rations';
import { MOST_SUPPLIES, RATIONS, SUPPLY_KINDS } from '../../../core/rules/supplies/state';
import { terrainAt } from '../../../core/world/land';
import { duration } from '../../../core/world/time-words';
import { Choice, NumberInput } from '../../ui/fields';
import { PromptCard } from '../play/PromptCard';
import { CANCEL, submit } from '../play/halt-prompts';
import { useCampaign, useParty } from '../store';

export function SuppliesPrompt() {
  const [party, rules] = [useParty(), useCampaign().the('rules')];
  const { foodADay, waterADay, woodMinutes, shortRations } = rules.supplies;
  const [typed, setTyped] = useState({});
  const [rations, setRations] = useState(party.rations);
  const supplies = { ...party.supplies, ...typed };
  const stocks = stocksOf(rules, party);
  const [mouths, needs] = [present(party).length, NEEDS.filter((need) => need in stocks)];
  const taken = [
    ...needs.map((need) => {
      const each = (need === 'food' ? foodADay : waterADay) * rationOf(rules, { ...party, rations }, need);
      return `${mouths * each} ${need}`;
    }),
    ...(fodderADay(rules, party) ? [`${fodderADay(rules, party)} fodder`] : []),
  ];
  return (
    <PromptCard
      title="Supplies"
      usual={['Set', () => submit({ type: 'set-supplies', supplies, rations })]}
      others={[CANCEL]}
    >
      <div className="row">
        {SUPPLY_KINDS.filter((supply) => supply in stocks).map((supply) => (
          <label key={supply} className="unit">
            <NumberInput
              min={0}
              max={MOST_SUPPLIES}
              step={shortRations ? 0.25 : 1}
              value={supplies[supply] ?? 0}
              onChange={(amount) => setTyped({ ...typed, [supply]: amount })}
            />
            {supply}
          </label>
        ))}
      </div>
      {shortRations && (
        <div className="row">
          {needs.map((need) => (
            <Choice
              key={need}
              aria-label={`Rations of ${need}`}
              value={rations[need]}
              options={RATIONS.map((each) => [each, `${capitalised(RATION_NAMES[each])} rations of ${need}`] as const)}
              onChange={(ration) => setRations({ ...rations, [need]: ration })}
            />
          ))}
        </div>
      )}
      <p className="muted">
        Each dawn takes {listOf(taken) || 'nothing'}.
        {woodMinutes > 0 && ` A load of wood burns for ${duration(woodMinutes)}`}
        {woodMinutes > 0 && party.embers > 0 && `, and ${duration(party.embers)} of an opened one are left besides`}
        {woodMinutes > 0 && '.'}
      </p>
    </PromptCard>
  );
}

export function ForagePrompt() {
  const campaign = useCampaign();
  const party = useParty();
  const minutes = campaign.the('rules').supplies.forageMinutes;
  const chances = FORAGED.map(
    (supply) =>
      `${supply} on ${Math.min(6, sumOf(forageTerms(gameOf(campaign), party, terrainAt(campaign, party.at), supply)))}`,
  );
  return (
    <PromptCard
      title="Forage"
      usual={['Forage', () => submit({ type: 'forage' })]}
      others={[CANCEL]}
      warnings={warningsFor(campaign, party, RANGING, minutes)}
    >
      <p>
        It takes {duration(minutes)} of the day’s march, and finds {listOf(chances)} in 6.
      </p>
    </PromptCard>
  );
}
