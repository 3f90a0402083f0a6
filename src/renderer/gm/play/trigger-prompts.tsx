// What the game's own rules ask of the GM, and the work that they offer.
import { capitalised } from '../../../core/base/words';
import { RANGING } from '../../../core/engine/activity';
import { lengthText } from '../../../core/engine/watches';
import { warningsFor } from '../../../core/forecast/outlook';
import { activitiesOpen } from '../../../core/rules/triggers/activities';
import { workingText } from '../../../core/rules/triggers/events';
import type { Ruling } from '../../../core/rules/triggers/state';
import { effectText, forcedMarchCosts, triggerText } from '../../../core/rules/triggers/words';
import { useGame } from '../rules/in-use';
import { useCampaign } from '../store';
import { PromptCard, orderAnswer } from './PromptCard';
import { CANCEL, submit } from './halt-prompts';
import { useSituation } from './situation';
import { usePlay } from './state';

/** The first of them. Enter takes its first choice, which a game file gives as the usual one. */
export function RulingPrompt({ rulings }: { rulings: Ruling[] }) {
  const { rules } = useGame();
  const { title, text, working, choice, secret } = rulings[0]!;
  const labels = choice.length ? choice.map(({ label }) => label) : ['Noted'];
  const [usual, ...others] = labels.map((label, choice) => orderAnswer(label, { type: 'decide', choice }));
  const notes = [
    working && `${workingText(working)}.`,
    secret && 'The players read nothing of this.',
    rulings.length > 1 && `${rulings.length - 1} more to come.`,
  ].filter(Boolean);
  return (
    <PromptCard title={title} usual={usual} others={others}>
      {text && <p>{text}</p>}
      {choice.map((each, index) => {
        const effects = effectText(rules, each);
        return (
          effects && (
            <p key={index}>
              <strong>{each.label}:</strong> {effects}.
            </p>
          )
        );
      })}
      {notes.length > 0 && <p className="muted">{notes.join(' ')}</p>}
    </PromptCard>
  );
}

const named = (name: string, text: string) =>
  text.startsWith('It ') ? `${name}${text.slice(2)}` : `${name}: ${text[0]?.toLowerCase()}${text.slice(1)}`;

/** What going past the day's hours would bring in this game. */
export function OvertimeCosts({ lead }: { lead: string }) {
  const costs = forcedMarchCosts(useSituation());
  if (!costs.length) return null;
  return (
    <p className="muted">
      {lead}{' '}
      {costs
        .map(({ name, text }) => (lead.toLowerCase().includes(name.toLowerCase()) ? text : named(name, text)))
        .join(' ')}
    </p>
  );
}

export function ActivityPrompt() {
  const [campaign, at] = [useCampaign(), useSituation()];
  const id = usePlay((state) => state.activity);
  const [{ rules }, { party }] = [at.game, at];
  const activity = activitiesOpen(at).find(([each]) => each === id)?.[1];
  if (!activity) return <PromptCard title="The party cannot do that here and now" usual={CANCEL} />;
  const { name, minutes } = activity;
  return (
    <PromptCard
      title={capitalised(name)}
      usual={['Begin', () => submit({ type: 'undertake', activity: id })]}
      others={[CANCEL]}
      warnings={warningsFor(campaign, party, RANGING, minutes)}
    >
      <p>
        It takes {lengthText(rules, minutes)} of the day’s march. {triggerText(activity, at)}
      </p>
      {party.today.walked + minutes > rules.march.dayMinutes && (
        <OvertimeCosts lead="That runs past the day’s hours." />
      )}
    </PromptCard>
  );
}
