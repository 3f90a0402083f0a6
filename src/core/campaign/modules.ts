// Puts the rule modules together with the engine.
import { z } from 'zod';
import { copyOf } from '../base/copy';
import type { RollType } from '../base/dice';
import type { Fields } from '../base/fields';
import { LIMITS } from '../base/limits';
import { CampaignDice, type StatedDice } from '../engine/campaign-dice';
import { MEMBER_FIELDS, SHEET_FIELDS, type Member, type Sheet } from '../engine/member';
import { FOOT } from '../engine/modes';
import { USUAL_PACE } from '../engine/paces';
import { PARTY_FIELDS, type Party } from '../engine/party';
import { RECORDER } from '../engine/recorder';
import { ENGINE_SETTINGS, type ModuleKey, type RuleSet } from '../engine/settings';
import { gameFor, under, type Game, type RuleModule, type Simulation } from '../engine/trek';
import type { Hex } from '../hex/geometry';
import { CHARACTERS } from '../rules/characters/module';
import { DISCOVERY } from '../rules/discovery/module';
import { ENCOUNTERS } from '../rules/encounters/module';
import { EXPOSURE } from '../rules/exposure/module';
import { NAVIGATION } from '../rules/navigation/module';
import { SCENE } from '../rules/scene/module';
import { SUPPLIES } from '../rules/supplies/module';
import { TRIGGERS } from '../rules/triggers/module';
import { WEATHER } from '../rules/weather/module';
import type { Draft } from '../store/draft';
import { FIRST_MAP, type CampaignView } from '../store/view';
import { faultsIn } from './game-faults';

/** Their hooks run in this order, so the weather is known before the cold is counted. */
export const MODULES = [
  WEATHER,
  NAVIGATION,
  EXPOSURE,
  SCENE,
  SUPPLIES,
  DISCOVERY,
  ENCOUNTERS,
  TRIGGERS,
  CHARACTERS,
] as const;

const modules: readonly RuleModule[] = MODULES;

export const moduleByKey = (key: ModuleKey): RuleModule => modules.find((each) => each.key === key)!;

export const gameOf = (view: CampaignView): Game => gameFor(modules, view.the('rules'));

/** The kinds of roll that a game's modules make while they are on, each once. */
export const rollTypesOf = (rules: RuleSet): RollType[] =>
  gameFor(modules, rules)
    .on.flatMap(({ rolls }) => under(rules, rolls))
    .filter(({ kind }, index, all) => all.findIndex((each) => each.kind === kind) === index);

export const ruleSetSchema = z
  .strictObject({ ...ENGINE_SETTINGS, ...Object.fromEntries(modules.map(({ key, settings }) => [key, settings])) })
  .superRefine((parsed, context) => {
    const rules = parsed as unknown as RuleSet;
    for (const { key, title, needs } of modules) {
      if (!needs || !rules[key].on || rules[needs].on) continue;
      const message = `${title} can be on only while ${moduleByKey(needs).title} is`;
      context.addIssue({ code: 'custom', path: [key, 'on'], message });
    }
    if (!context.issues.length) for (const fault of faultsIn(rules)) context.addIssue({ code: 'custom', ...fault });
  }) as unknown as z.ZodType<RuleSet, RuleSet>;

type Part = 'party' | 'sheet' | 'member';
const fieldsOf = (part: Part): z.ZodRawShape => Object.assign({}, ...modules.map((each) => each[part]?.fields));
const freshOf = (part: Part): object => copyOf(Object.assign({}, ...modules.map((each) => each[part]?.fresh)));

const sheetFields = { ...SHEET_FIELDS, ...fieldsOf('sheet') };
const objectOf = <Type>(fields: z.ZodRawShape) => z.strictObject(fields) as unknown as z.ZodType<Type, Type>;

export const sheetSchema = objectOf<Sheet>(sheetFields);

export const partySchema = objectOf<Party>({
  ...PARTY_FIELDS,
  ...fieldsOf('party'),
  members: z.array(z.strictObject({ ...sheetFields, ...MEMBER_FIELDS, ...fieldsOf('member') })).max(LIMITS.roster),
});

export const sheetOf = (member: Member): Sheet => z.object(sheetFields).parse(member) as unknown as Sheet;

/** A first-level fighter, for a form to start from. */
export const plainSheet = (name: string): Sheet =>
  ({ name, className: 'Fighter', level: 1, move: 120, ...freshOf('sheet') }) as Sheet;

export const newMember = (id: string, sheet: Sheet): Member =>
  ({ id, ...copyOf(sheet), carried: false, leftAt: null, recovery: 0, ...freshOf('member') }) as Member;

export function newParty(name: string, at: Hex, clock: number): Party {
  const own: Fields<typeof PARTY_FIELDS> = {
    ...{ name, guide: null, begun: false, day: 1, clock, map: FIRST_MAP, at, believed: at, lost: false },
    ...{ bank: null, mode: FOOT, pace: USUAL_PACE, setbacks: [] },
    craft: { name: '', used: false, aboard: null, beaching: null },
    ...{ today: { walked: 0, forced: false, speeds: [] }, step: null, route: [], halt: null, trail: [] },
  };
  return { ...own, members: [] as Member[], ...freshOf('party') } as Party;
}

/** Real play: the campaign's dice, and a journal. */
export const playOn = (draft: Draft, stated?: StatedDice): Simulation & { dice: CampaignDice } => ({
  draft,
  dice: new CampaignDice(draft, stated),
  sink: RECORDER,
  modules,
});
