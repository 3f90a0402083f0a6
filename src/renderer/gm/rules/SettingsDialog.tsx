import { useState, type MouseEvent, type ReactNode } from 'react';
import { LIMITS } from '../../../core/base/limits';
import { fieldHelp } from '../../../core/base/refusal';
import { same } from '../../../core/base/same';
import { rollTypesOf } from '../../../core/campaign/modules';
import { rulebookOf, rulebookSchema } from '../../../core/campaign/rulebook';
import { figuresIn } from '../../../core/engine/figures';
import type { RuleSet } from '../../../core/engine/settings';
import { LIKELY_GALE_SR } from '../../../core/rules/scene/settings';
import { calendarSchema } from '../../../core/world/calendar';
import { adopted } from '../../../formats/rule-set/file';
import { Chip, Field, toggled } from '../../ui/fields';
import { Modal } from '../dialogs/Modal';
import { EncounterTables } from '../encounters/EncounterTables';
import { clearNotice, notify } from '../notices/state';
import { GaleNote } from '../scene/SceneSkyFields';
import { ask, send } from '../service';
import { useCampaign } from '../store';
import { WeatherTables } from '../weather/WeatherTables';
import { CalendarFields } from './CalendarFields';
import { FigureTable, House } from './FigureTable';
import { ModuleSwitches } from './ModuleSwitches';
import { everyPageFor, pagesFor, resettableOn } from './catalogue';
import { withStandard, withValue } from './paths';

function TableDice({ rules, kinds, onChange }: { rules: RuleSet; kinds: string[]; onChange(kinds: string[]): void }) {
  const rolls = rollTypesOf(rules);
  if (!rolls.length) return null;
  return (
    <section role="group" aria-label="Table dice">
      <h3>Table dice</h3>
      <p className="muted">For these rolls, Coldtrail stops and asks what the dice on the table show.</p>
      <div className="row">
        {rolls.map(({ kind, title }) => (
          <Chip key={kind} on={kinds.includes(kind)} onChange={(on) => onChange(toggled(kinds, kind, on))}>
            {title}
          </Chip>
        ))}
      </div>
    </section>
  );
}

/** The campaign's name, calendar and rules. Nothing is stored until Save, and then as one undo step. */
export function SettingsDialog({ opening }: { opening: string | undefined }) {
  const campaign = useCampaign();
  const about = campaign.the('about');
  const [{ name, tableDice }, setAbout] = useState({ name: about.name, tableDice: about.tableDice });
  const [calendar, setCalendar] = useState(campaign.the('calendar'));
  const [rulebook, setRulebook] = useState(rulebookOf(campaign));
  const { rules } = rulebook;
  const pages = pagesFor(rules, campaign.the('legend'));
  const names = [...pages.keys()];
  const [chosen, setSection] = useState(opening);
  const section = names.find((each) => each === chosen) ?? 'Campaign';
  const set = (path: string) => (value: unknown) => setRulebook(withValue(rulebook, path, value));
  const everyPage = everyPageFor(rules, campaign.the('legend'));
  const resetPage = (page: string) => withStandard(rulebook, resettableOn(pages, page));
  const allReset = withStandard(
    rulebook,
    [...everyPage.keys()].flatMap((page) => resettableOn(everyPage, page)),
  );
  const isChanged = (page: string) => !same(resetPage(page), rulebook);

  /** Turns to the first fault and names it, if there is one. */
  function isSound(): boolean {
    const inCalendar = calendarSchema.safeParse(calendar, { error: fieldHelp }).error?.issues[0];
    const issue = inCalendar ?? rulebookSchema.safeParse(rulebook, { error: fieldHelp }).error?.issues[0];
    if (!issue) return true;
    const path = issue.path.join('.');
    const figureOn = (page: string) =>
      everyPage
        .get(page)!
        .flatMap(figuresIn)
        .find((figure) => figure.path === path);
    const elsewhere = inCalendar ? 'Calendar' : path.startsWith('rules.encounters') ? 'Encounters' : 'Weather tables';
    const home = [...everyPage.keys()].find(figureOn) ?? elsewhere;
    const month = inCalendar && calendar.months[Number(issue.path[1])]?.name;
    const fault = `${figureOn(home)?.label ?? (month || home)}: ${issue.message}.`;
    setSection(home);
    notify(pages.has(home) ? fault : `${fault} Switch its rule on again to put it right, under ${home}.`, true);
    return false;
  }

  async function importRules() {
    const other = (await ask('import-rules'))?.value;
    if (!other) return;
    setRulebook(adopted(rulebook, other));
    notify('The rule set is read. Look it over, then Save.');
  }
  async function exportRules({ currentTarget: { form } }: MouseEvent<HTMLButtonElement>) {
    const file = form!.reportValidity() && isSound() && (await ask('export-rules', rulebook))?.value;
    if (file) notify(`Exported “${file}”.`);
  }

  const { gale, strong } = rules.scene.wind;
  const own: Record<string, ReactNode> = {
    Campaign: (
      <>
        <Field label="Name">
          <input
            data-first
            required
            maxLength={LIMITS.name}
            value={name}
            onChange={({ target }) => setAbout({ name: target.value, tableDice })}
          />
        </Field>
        <ModuleSwitches rules={rules} onChange={set('rules')} />
        <TableDice rules={rules} kinds={tableDice} onChange={(tableDice) => setAbout({ name, tableDice })} />
      </>
    ),
    Calendar: <CalendarFields calendar={calendar} onChange={setCalendar} />,
    'Weather tables': <WeatherTables rules={rules} onChange={set('rules')} />,
    'Scene weather': (
      <GaleNote
        sr={gale.flySR}
        strong={strong.flySR}
        onRaise={() => set('rules.scene.wind.gale.flySR')(LIKELY_GALE_SR)}
      />
    ),
    Encounters: <EncounterTables rules={rules} onChange={set('rules.encounters')} />,
  };
  const button = (label: string, onClick: (event: MouseEvent<HTMLButtonElement>) => unknown, enabled = true) => (
    <button type="button" disabled={!enabled} onClick={onClick}>
      {label}
    </button>
  );

  return (
    <Modal
      title="Settings and rules"
      size="full"
      unsaved={
        !same(
          [name, tableDice, calendar, rulebook],
          [about.name, about.tableDice, campaign.the('calendar'), rulebookOf(campaign)],
        )
      }
      confirm={['Save', async () => isSound() && send({ type: 'settings', name, tableDice, calendar, ...rulebook })]}
      aside={
        <>
          {button('Import rules…', importRules)}
          {button('Export rules…', exportRules)}
          {button('Reset this page', () => setRulebook(resetPage(section)), isChanged(section))}
          {button('Reset all rules', () => setRulebook(allReset), !same(allReset, rulebook))}
        </>
      }
    >
      <div className="settings">
        <nav aria-label="Pages">
          {names.map((each) => (
            <button
              key={each}
              type="button"
              className="quiet"
              aria-pressed={each === section}
              data-changed={isChanged(each) || undefined}
              onClick={({ currentTarget }) => {
                if (!currentTarget.form!.reportValidity()) return;
                setSection(each);
                clearNotice();
              }}
            >
              {each}
            </button>
          ))}
          <span className="spacer" />
          <small>
            <House /> marks a house ruling, made where the rule set is silent. A change applies from now on, and leaves
            the journal as it is.
          </small>
        </nav>
        <div key={section} className="settings-page">
          {own[section]}
          {pages.get(section)!.map((block) => (
            <FigureTable key={block.title} block={block} rulebook={rulebook} onChange={setRulebook} />
          ))}
        </div>
      </div>
    </Modal>
  );
}
