import { Refusal } from '../../core/base/refusal';
import { sumOf } from '../../core/base/terms';
import type { Command, PartyOrder } from '../../core/campaign/commands/all';
import { perform } from '../../core/campaign/commands/execute';
import { FIRST_PARTY } from '../../core/campaign/create';
import { gameOf } from '../../core/campaign/modules';
import type { Rulebook } from '../../core/campaign/rulebook';
import type { Happening } from '../../core/engine/event-type';
import { canForceMarch, isHindered, isSpent } from '../../core/engine/fitness';
import { bearsFallen, modeOf } from '../../core/engine/modes';
import { paceIdIn } from '../../core/engine/paces';
import { partyById, type Party } from '../../core/engine/party';
import type { RuleSet } from '../../core/engine/settings';
import type { Game } from '../../core/engine/trek';
import type { Hex } from '../../core/hex/geometry';
import { hexFromLabel, labelOf, type Grid } from '../../core/hex/grid';
import { levelOn } from '../../core/rules/characters/tracks';
import { has } from '../../core/rules/exposure/state';
import { missileTerms } from '../../core/rules/weather/settings';
import type { Campaign } from '../../core/store/campaign';
import { dawnOf } from '../../core/world/calendar';
import { LINE_KINDS } from '../../core/world/lines';
import { cycling } from './fields';
import { FATIGUE, activityIn, diceIn, modeIn, paceIn, rulebookFor, rulesFor, sheetIn, type ReadGame } from './game';
import { playOrders, stageFor } from './stage';
import type { TravelScenario } from './travel-schema';

function hexOf(grid: Grid, label: string): Hex {
  const hex = hexFromLabel(grid, label);
  if (!hex) throw new Refusal('invalid', `“${label}” is not a hex on this ${grid.columns}×${grid.rows} map.`);
  return hex;
}

function* setUp(scenario: TravelScenario, rulebook: Rulebook, grid: Grid): Generator<Command> {
  const { map, party } = scenario;
  const rules = rulesFor(scenario, rulebook.rules);
  yield { type: 'settings', ...rulebook, rules };

  for (const [label, { terrain, sites, tags }] of Object.entries(map.hexes)) {
    const hex = hexOf(grid, label);
    if (terrain) yield { type: 'paint', terrain, hexes: [hex] };
    for (const site of sites) yield { type: 'site', hex, site, on: true };
    for (const tag of tags) yield { type: 'tag', tag, on: true, hexes: [hex] };
  }
  for (const { kind, path } of map.roads) yield { type: 'road', kind, path: path.map((label) => hexOf(grid, label)) };
  for (const { kind, path } of map.rivers)
    yield { type: 'river', size: LINE_KINDS.rivers.indexOf(kind) + 1, path: path.map((label) => hexOf(grid, label)) };

  const guideName = party.guide?.trim();
  const guide =
    party.members.find(({ name }) => name === guideName) ??
    party.members.find(({ name }) => name.toLowerCase() === guideName?.toLowerCase());
  if (guideName && !guide) throw new Refusal('invalid', `The guide “${guideName}” is not a member of the party.`);
  yield { type: 'place', party: FIRST_PARTY, hex: hexOf(grid, party.at) };
  for (const [index, member] of party.members.entries()) {
    const sheet = sheetIn(rules, member, `party.members[${index}]`);
    yield { type: 'add-member', party: FIRST_PARTY, sheet, guide: member === guide };
  }
  for (const order of changesIn(rules, party, 'party')) yield { ...order, party: FIRST_PARTY };
}

function* changesIn(
  rules: RuleSet,
  { mode, pace }: { mode?: string | undefined; pace?: string | undefined },
  at: string,
): Generator<PartyOrder> {
  if (mode !== undefined) yield { type: 'set-mode', mode: modeIn(rules, mode, `${at}.mode`) };
  if (pace !== undefined) yield { type: 'set-pace', pace: paceIdIn(rules, paceIn(rules, pace, `${at}.pace`)) };
}

function* haltOrders(order: PartyOrder, party: () => Party): Generator<PartyOrder> {
  yield order;
  while (party().halt) yield { type: 'go-on' };
}

function* firstChoices(party: () => Party): Generator<PartyOrder> {
  while (party().rulings.length) yield { type: 'decide', choice: 0 };
}

/** A collapse ends a march even where the party arrives at its cure. */
const isHeldUp = (game: Game, party: Party) =>
  isHindered(game, party) || (party.alarm?.cause === 'collapse' && !bearsFallen(modeOf(game.rules, party)));

/** The orders a GM would give who answers every prompt with "go on". Where the rules allow no more, that is after a night's halt. */
export function* ordersFor({ weather, steps }: TravelScenario, game: Game, party: () => Party): Generator<PartyOrder> {
  const { rules } = game;
  yield weather && rules.weather.on ? { type: 'set-weather', weather } : { type: 'begin' };
  for (const [index, step] of steps.entries()) {
    if (step.weather && rules.weather.on) yield { type: 'set-weather', weather: step.weather };
    if (step.reorient) yield { type: 'reorient' };
    if (step.mode !== undefined || step.pace !== undefined) yield* changesIn(rules, step, `steps[${index}]`);
    if (step.activity !== undefined)
      yield { type: 'undertake', activity: activityIn(rules, step.activity, `steps[${index}].activity`) };
    if (step.wait) yield* haltOrders({ type: 'wait', minutes: step.wait, with: step.with ?? [] }, party);
    if (!step.travel) continue;
    yield* firstChoices(party);
    if (isHindered(game, party())) continue;
    yield { type: 'travel', route: step.travel };
    while (party().route.length && !isHeldUp(game, party())) {
      if (party().alarm || !isSpent(rules, party())) yield { type: 'go-on' };
      else if (canForceMarch(rules, party())) yield { type: 'force-march' };
      else yield* haltOrders({ type: 'camp', with: [] }, party);
    }
  }
  yield* firstChoices(party);
}

function reportOn(campaign: Campaign, happenings: Happening[]) {
  const party = partyById(campaign, FIRST_PARTY);
  const [grid, rules] = [campaign.grid, campaign.the('rules')];
  const saves = happenings.filter((what) => what.type === 'save').filter(({ against }) => against === 'cold');
  return {
    minutes: party.clock - dawnOf(campaign.the('calendar'), 1),
    at: labelOf(grid, party.at),
    believed: labelOf(grid, party.believed),
    lost: party.lost,
    checks: happenings.filter((what) => what.type === 'check').map(({ chance }) => chance),
    weather: party.weather,
    missiles: party.weather ? sumOf(missileTerms(rules, party.weather)) : 0,
    mode: party.mode,
    pace: party.pace,
    members: party.members.map((member) => {
      const own = saves.filter((save) => save.member === member.id);
      const deathRisks = own.filter(({ result }) => result === 'death-risk' || result === 'still-dying').length;
      const { name, fatigue } = member;
      const levels = Object.keys(rules.characters.tracks).map((id) => [id, levelOn(rules, member, id)] as const);
      const tracks = { ...(rules.cold.on && { [FATIGUE]: fatigue }), ...Object.fromEntries(levels) };
      return { name, fatigue, wet: has(member, 'wet'), saves: own.length, deathRisks, tracks };
    }),
  };
}

/** The scenario's map and party, before the first dawn. */
export function stageTravel(scenario: TravelScenario, readGame?: ReadGame): Campaign {
  const { map, season } = scenario;
  const campaign = stageFor(scenario, { columns: map.columns, rows: map.rows, ground: map.terrain, season });
  for (const command of setUp(scenario, rulebookFor(scenario, readGame), campaign.grid)) perform(campaign, command);
  return campaign;
}

export function playTravel(scenario: TravelScenario, readGame?: ReadGame) {
  const campaign = stageTravel(scenario, readGame);
  const orders = ordersFor(scenario, gameOf(campaign), () => partyById(campaign, FIRST_PARTY));
  const { happenings, ...played } = playOrders(campaign, orders, cycling(diceIn(campaign.the('rules'), scenario)));
  return { ...played, report: reportOn(campaign, happenings) };
}
