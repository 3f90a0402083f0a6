import { useState, type ReactNode } from 'react';
import { same } from '../../../core/base/same';
import { LONGEST_ANSWER, creaturesText, metText } from '../../../core/rules/encounters/answer';
import { checkAt } from '../../../core/rules/encounters/encounter';
import { withoutWhence } from '../../../core/rules/encounters/range';
import { SURPRISE_TEXT, encounterTitle, type Encounter } from '../../../core/rules/encounters/state';
import { hordesAmong, listedGroups } from '../../../core/rules/scene/groups';
import { hordeText, roomInScene } from '../../../core/rules/scene/opening';
import { tableNamed } from '../../../core/tables/tables';
import { Choice } from '../../ui/fields';
import { campaignStore } from '../create-store';
import { openDialog } from '../dialogs/state';
import { InDanger } from '../play/InDanger';
import { PromptCard, type Answer } from '../play/PromptCard';
import { CANCEL, submit } from '../play/halt-prompts';
import { usePeril } from '../play/use-preview';
import { useScene } from '../scene/state';
import { order } from '../service';
import { useCampaign, useParty } from '../store';

const EDIT: Answer = ['Edit tables…', () => openDialog({ kind: 'settings', section: 'Encounters' })];

export function RollEncounterPrompt() {
  const campaign = useCampaign();
  const { tables } = campaign.the('rules').encounters;
  const local = checkAt(campaign, useParty().at)?.table;
  const [chosen, choose] = useState(local ?? '');
  const table = (tableNamed(tables, chosen) ?? tables[0])?.name;
  return (
    <PromptCard
      title="Roll an encounter"
      usual={table ? ['Roll', () => submit({ type: 'roll-encounter', table })] : EDIT}
      others={[table !== undefined && EDIT, CANCEL]}
    >
      {table ? (
        <Choice
          aria-label="Table"
          value={table}
          options={tables.map(({ name }) => [name, name] as const)}
          onChange={choose}
        />
      ) : (
        <p>There are no tables yet.</p>
      )}
    </PromptCard>
  );
}

/** What the GM has typed on a card. It outlasts the card, which gives way to routes, forms and table dice. */
const useCorrections = campaignStore({
  of: null as Encounter | null,
  typed: {} as { creatures?: string; met?: string },
});

function Figure({ why, children }: { why: string | undefined; children: ReactNode }) {
  return (
    <li>
      <strong>{children}</strong> {why && <span className="muted">{why}</span>}
    </li>
  );
}

export function EncounterPrompt({ text, yards, unit, omen, surprised, reaction, why }: Encounter) {
  const party = useParty();
  const { halt, route, encounter } = party;
  const scenes = useCampaign().the('rules').scene.on;
  const corrections = useCorrections();
  const typed = same(corrections.of, encounter) ? corrections.typed : {};
  const creatures = typed.creatures ?? creaturesText(text);
  const hordes = hordesAmong(listedGroups(creatures), roomInScene(party));

  // A march that is not safe, or a search that was broken off, has a prompt of its own, which comes next.
  const onward = (usePeril(route) || party.searched > 0) && !halt ? 'hold' : 'go-on';
  const answer = (next: typeof onward | 'stop' | 'scene', unknown = false) =>
    order({ type: 'answer-encounter', text, next, ...typed, ...(unknown && { met: '' }) });
  const correct = (name: keyof typeof typed, value: string) =>
    useCorrections.setState({ of: encounter, typed: { ...typed, [name]: value } });
  const field = (name: keyof typeof typed, label: string, value: string, placeholder: string) => (
    <label>
      <span>{label}</span>
      <input
        value={value}
        placeholder={placeholder}
        maxLength={LONGEST_ANSWER}
        onChange={({ target }) => correct(name, target.value)}
      />
    </label>
  );
  const met = typed.met ?? (omen ? '' : (typed.creatures ?? metText(text)));
  const whole = withoutWhence(text).slice(0, LONGEST_ANSWER);
  return (
    <PromptCard
      title={encounterTitle({ yards, unit, omen })}
      tone="danger"
      usual={[onward === 'hold' ? 'Done' : 'Go on', () => answer(onward)]}
      others={[
        scenes && ['Open a scene', async () => (await answer('scene')) && useScene.setState({ shown: true })],
        (halt !== null || route.length > 0) && [halt ? 'End the halt' : 'Stop here', () => answer('stop')],
        !text && EDIT,
        met.trim() !== '' && ['They never knew', () => answer(onward, true)],
      ]}
    >
      <div className="encounter">
        {omen && <p>The party finds a sign of something, and does not meet it.</p>}
        {text ? <p className="told">{text}</p> : <p>This hex has no table, so it is yours to say what it is.</p>}
        {why && (
          <ul>
            <li className="muted">{why.text}</li>
            {yards !== undefined && (
              <Figure why={why.yards}>
                {yards} {unit ?? 'yards'}
              </Figure>
            )}
            {surprised && <Figure why={why.surprised}>{SURPRISE_TEXT[surprised]}</Figure>}
            {reaction && <Figure why={why.reaction}>Reaction: {reaction}</Figure>}
          </ul>
        )}
      </div>
      <div className="encounter-fields">
        {scenes && field('creatures', 'Creatures', creatures, 'None')}
        {field('met', 'Players read', met, 'Nothing')}
        {whole && met.toLowerCase() !== whole.toLowerCase() && (
          <button type="button" onClick={() => correct('met', whole)}>
            Use the whole result
          </button>
        )}
      </div>
      {scenes && hordes.length > 0 && <p className="muted">{hordeText(hordes)}</p>}
      <InDanger />
    </PromptCard>
  );
}
