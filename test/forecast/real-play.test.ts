// A forecast skips the journal, the undo and most of the map. None of that may change what happens.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { perform } from '../../src/core/campaign/commands/execute';
import { FIRST_PARTY } from '../../src/core/campaign/create';
import { GAME_IDS } from '../../src/core/campaign/games';
import { gameOf } from '../../src/core/campaign/modules';
import { fastestWay } from '../../src/core/engine/fastest-way';
import { hindranceOf, isSpent, stranded, walkers } from '../../src/core/engine/fitness';
import { journey } from '../../src/core/engine/journey';
import { modeIdIn } from '../../src/core/engine/modes';
import { perilFor } from '../../src/core/forecast/caution';
import { excerptFor } from '../../src/core/forecast/excerpt';
import { OwnDice } from '../../src/core/forecast/own-dice';
import { forecastReach, reachQuestion } from '../../src/core/forecast/reach';
import { Rehearsal } from '../../src/core/forecast/rehearsal';
import { forecastRoute, routeQuestion } from '../../src/core/forecast/route';
import { forecastSeason, seasonQuestion } from '../../src/core/forecast/season';
import { MISHAPS } from '../../src/core/forecast/tally';
import { Trial } from '../../src/core/forecast/trial';
import { rehearsalOf } from '../../src/core/forecast/what-if';
import { directionsAlong, sameHex } from '../../src/core/hex/geometry';
import { climateById } from '../../src/core/rules/weather/climate';
import { Campaign } from '../../src/core/store/campaign';
import { stageTravel } from '../../src/formats/scenario/travel';
import { travelScenario } from '../../src/formats/scenario/travel-schema';
import { playMinuteByMinute } from '../reference/minute-by-minute';
import { scenarios } from '../reference/scenarios';
import { LAYOUTS, hex, newGame, sky, steadyClimate, situationIn } from '../support/campaign';
import { CAMP, diceOfRun, pathOf, settled } from '../support/forecast';

/**
 * Answers every prompt through the app's own commands, with the dice of one run. With a `goal` it takes the careful
 * answers and heads there again after being lost, and otherwise it goes on.
 */
function reallyPlay(start, route, comforts, lastDay, run, goal) {
  const campaign = new Campaign(structuredClone(start.contents));
  const dice = new OwnDice(0);
  dice.startRun(run);
  const happenings = [];
  const party = () => campaign.get('party', FIRST_PARTY);
  const order = (type, fields) => {
    const outcome = perform(campaign, { type, party: FIRST_PARTY, ...fields }, (kind, { count, sides }) =>
      dice.roll({ kind, sides }, '', count, sides),
    );
    happenings.push(...(outcome?.events ?? []).map(({ what }) => what));
  };
  order('travel', { route });
  const isOver = () => !party().route.length && (!goal || sameHex(party().at, goal));
  while (party().halt || (!isOver() && party().day <= lastDay)) {
    const fallen = stranded(gameOf(campaign), party()).map(({ id }) => id);
    if (party().halt) order('go-on');
    else if (fallen.length && walkers(gameOf(campaign), party()).length) order('carry', { members: fallen });
    else if (hindranceOf(gameOf(campaign), party()) || isSpent(campaign.the('rules'), party()))
      order('camp', { with: comforts });
    else if (!goal) order('go-on');
    else if (!party().route.length && party().lost)
      order(party().today.walked > 240 ? 'camp' : 'reorient', { with: comforts });
    else {
      const { route, at } = party();
      const onward = route.length ? route : directionsAlong(campaign.grid, fastestWay(situationIn(campaign), at, goal));
      const peril = perilFor(campaign, party(), onward, comforts);
      if (peril && !peril.includes('waiting mends no one')) order('camp', { with: comforts });
      else order('travel', { route: onward });
    }
  }
  const changes = happenings.flatMap((what) => (what.type === 'trigger' ? what.changes : []));
  const befell = {
    lost: happenings.some(({ type }) => type === 'lost'),
    collapse: happenings.some(({ result }) => result === 'collapse') || changes.some(({ plight }) => plight),
    death: happenings.some(({ result }) => result === 'death-risk') || changes.some(({ plight }) => plight === 'death'),
  };
  for (const [id, track] of Object.entries(campaign.the('rules').characters.tracks))
    befell[`track:${id}`] = changes.some(({ name, from, to }) => name === track.name && to > from);
  return { party: party(), befell };
}

/** Mixed land far from the map's corner, with a second climate, pinned weather and supplies that run out. */
function hardCountry(layout = LAYOUTS[0]) {
  const members = [
    { save: 8, ranger: true, guide: true },
    { name: 'Porter', save: 13 },
    { name: 'Page', move: 90 },
  ];
  const game = newGame({ ...layout, columns: 140, rows: 140, season: 'autumn', members });
  const block = Array.from({ length: 900 }, (_, index) => hex(50 + (index % 30), 50 + Math.floor(index / 30)));
  const every = (step) => block.filter(({ col, row }) => (col * 7 + row * row) % step === 0);
  game.rule({
    'weather.climates': [steadyClimate(1, sky(2, 3, 'fog'))],
    'supplies.on': true,
    'discovery.stops': 'always',
  });
  game.run({ type: 'paint', terrain: 'taiga', hexes: every(3) });
  game.run({ type: 'paint', terrain: 'fen', hexes: every(11) });
  game.run({ type: 'paint', terrain: 'water', hexes: every(19) });
  game.run({ type: 'tag', tag: 'corrupted', on: true, hexes: every(13) });
  game.run({ type: 'paint-climate', climate: 1, hexes: block.filter(({ row }) => row < 61) });
  for (const at of every(29)) game.run({ type: 'site', hex: at, site: 'shrine', on: true });
  for (const at of every(53)) game.run({ type: 'site', hex: at, site: 'ley-marker', on: true });
  game.run({ type: 'road', kind: 'road', path: pathOf(game.campaign, hex(64, 64), [0, 0]) });
  game.run({ type: 'pin-weather', climate: 0, day: 2, weather: sky(2, 2, 'storm') });
  game.order('place', { hex: hex(64, 64) });
  game.order('set-supplies', { supplies: { food: 6, water: 9, wood: 2 } });
  return game;
}

describe('a run', () => {
  it.each(LAYOUTS)('leaves the party as real play with its dice does, with $top tops, $shifted', (layout) => {
    const route = fc.array(fc.constantFrom(0, 0, 1, 5, 2, 3, 4), { minLength: 1, maxLength: 12, size: 'max' });
    const start = hardCountry(layout).campaign;
    const seen = new Set();
    const property = fc.property(route, route, fc.subarray(CAMP), fc.nat(999), (earlier, route, comforts, run) => {
      // An earlier march leaves the party anywhere: lost, tired, or part of the way through a step.
      const campaign = new Campaign(structuredClone(start.contents));
      perform(campaign, { type: 'travel', party: FIRST_PARTY, route: earlier.slice(0, 4) });
      const party = campaign.get('party', FIRST_PARTY);
      fc.pre(!stranded(gameOf(campaign), party).length);

      const rehearsal = rehearsalOf({ excerpt: excerptFor(campaign, party, route.length), comforts });
      // The first of these must leave nothing behind for the second.
      for (const each of [run + 1, run]) {
        rehearsal.startRun(each);
        journey(rehearsal, route, comforts, 9);
      }
      const real = reallyPlay(campaign, route, comforts, 9, run);
      const befell = Object.fromEntries(MISHAPS.map((mishap) => [mishap, rehearsal.mishaps.has(mishap)]));
      expect({ party: { ...rehearsal.party, arrival: null }, befell }).toEqual({
        ...real,
        party: { ...real.party, trail: [], arrival: null },
      });
      for (const [mishap, befell] of Object.entries(real.befell)) seen.add(`${mishap} ${befell}`);
    });
    fc.assert(property, { seed: 6, numRuns: 60 });
    expect(seen.size).toBe(6);
  });

  it('of any scenario ends as the minute-by-minute rules do with its dice', () => {
    const property = fc.property(scenarios, fc.nat(999), (json, run) => {
      const scenario = travelScenario.parse(json);
      const rehearsal = new Rehearsal(stageTravel(scenario), FIRST_PARTY, 3);
      const dice = diceOfRun(rehearsal, scenario, run);
      const { at, lost, members } = playMinuteByMinute({ ...json, dice });
      const { party } = rehearsal;
      expect([party.at, party.lost]).toEqual([hex(at.slice(0, 2) - 1, at.slice(2) - 1), lost]);
      expect(party.members.map(({ fatigue }) => fatigue)).toEqual(members.map(({ fatigue }) => fatigue));
    });
    fc.assert(property, { seed: 6, numRuns: 200 });
  });
});

it('a trial’s figures are the count of that many real plays', () => {
  const { campaign, party } = hardCountry();
  const path = fastestWay(situationIn(campaign), party.at, hex(66, 61));
  const route = directionsAlong(campaign.grid, path);
  const trial = new Trial(routeQuestion(campaign, party, { path, comforts: CAMP, whatIf: {}, compare: false }), path);
  for (let run = 0; run < 100; run++) trial.play();
  const odds = trial.odds();
  const plays = Array.from({ length: 100 }, (_, run) =>
    reallyPlay(campaign, route, CAMP, odds.lastDay, run, path.at(-1)),
  );
  const shareOf = (holds) => plays.filter(holds).length / 100;
  const arrived = ({ party }) => !party.route.length && sameHex(party.at, path.at(-1));

  for (const mishap of ['lost', 'collapse', 'death'])
    expect(odds[mishap].share).toBe(shareOf(({ befell }) => befell[mishap]));
  expect(odds.arrives.share).toBe(shareOf(arrived));
  expect(odds.arrives.share).toBeGreaterThan(0);
  expect(odds.stalled).toBe(shareOf((play) => !arrived(play)));
  for (const end of odds.ends) expect(end.share).toBe(shareOf(({ party }) => sameHex(party.at, end.hex)));
  odds.days.forEach((day, index) =>
    expect(day.arrived).toBe(shareOf((play) => arrived(play) && play.party.day === odds.firstDay + index)),
  );
  odds.members[1].fatigue.forEach((share, level) =>
    expect(share).toBe(shareOf(({ party }) => party.members[1].fatigue === level)),
  );
});

/** A sea in the east, and a river that runs into it from beyond the edge of a small excerpt. The party is on its bank. */
function riverCountry(id, mode, at = hex(64, 64)) {
  const members = [{ guide: true }, { name: 'Porter' }, { name: 'Page', move: 90 }];
  const game = newGame({ game: id, columns: 140, rows: 140, season: 'winter', members, dice: null });
  const block = Array.from({ length: 900 }, (_, index) => hex(50 + (index % 30), 50 + Math.floor(index / 30)));
  game.rule({ 'encounters.on': false, 'discovery.entering': 0 });
  game.run({
    type: 'paint',
    terrain: 'forest',
    hexes: block.filter(({ col, row }) => (col * 7 + row * row) % 4 === 0),
  });
  game.run({
    type: 'paint',
    terrain: 'sea',
    hexes: block.filter(({ col, row }) => col > 66 && (col !== 70 || row > 66)),
  });
  game.run({ type: 'paint', terrain: 'sea', hexes: [hex(64, 1)] });
  game.run({ type: 'river', size: 2, path: Array.from({ length: 80 }, (_, index) => hex(64, 80 - index)) });
  game.run({ type: 'pin-weather', climate: 0, day: 2, weather: { ...sky(3, 3, 'snow'), poor: true } });
  const { modes } = game.campaign.the('rules');
  const boat = ['sailing-boat', 'keelboat'].find((each) => each in modes);
  game.run({ type: 'vessel', vessel: { mode: boat, name: 'Gannet', at: hex(66, 64) } });
  game.order('place', { hex: at });
  game.order('set-mode', { mode: [mode, modeIdIn({ modes }, mode)].find((each) => each in modes) });
  game.order('begin');
  return game;
}

describe.each(GAME_IDS)('in %s', (id) => {
  // Walkers and riders board the Gannet if their route needs it, and boats land.
  it.each([
    ['foot', hex(65, 64)],
    ['riding-horse', hex(65, 64)],
    ['canoe', hex(64, 64)],
    ['sailing-ship', hex(68, 64)],
  ])('a run by %s leaves the party as real play with its dice does', (mode, at) => {
    const { campaign, party } = riverCountry(id, mode, at);
    const routes = fc.array(fc.constantFrom(0, 0, 3, 3, 1, 2, 4), { minLength: 1, maxLength: 14, size: 'max' });
    const lastDay = 30;
    const property = fc.property(routes, fc.subarray(CAMP), fc.nat(999), (route, comforts, run) => {
      const rehearsal = rehearsalOf({ excerpt: excerptFor(campaign, party, route.length), comforts });
      for (const each of [run + 1, run]) {
        rehearsal.startRun(each);
        journey(rehearsal, route, comforts, lastDay);
      }
      const real = reallyPlay(campaign, route, comforts, lastDay, run);
      // Only the journal's recorder keeps these.
      const unrecorded = { trail: [], sightings: [], arrival: null };
      expect({ ...rehearsal.party, ...unrecorded }).toEqual({ ...real.party, ...unrecorded });
      expect([...rehearsal.mishaps].sort()).toEqual(
        Object.keys(real.befell)
          .filter((each) => real.befell[each])
          .sort(),
      );
    });
    const upriver = [[0, 0, 0, 3, 3], CAMP, 1];
    const toSea = [[2, 1, 1, 2, 1, 2, 2, 1], CAMP, 2];
    fc.assert(property, { seed: 6, numRuns: 8, examples: [upriver, toSea] });
  });

  it('a trial’s figures are the count of real plays that ride to a boat and sail to an island', () => {
    const { campaign, party } = riverCountry(id, 'riding-horse', hex(62, 64));
    const goal = hex(70, 62);
    const path = fastestWay(situationIn(campaign), party.at, goal);
    const trial = new Trial(routeQuestion(campaign, party, { path, comforts: CAMP, whatIf: {}, compare: false }), path);
    const runs = 16;
    for (let run = 0; run < runs; run++) trial.play();
    const odds = trial.odds();
    const route = directionsAlong(campaign.grid, path);
    const plays = Array.from({ length: runs }, (_, run) => reallyPlay(campaign, route, CAMP, odds.lastDay, run, goal));
    const shareOf = (holds) => plays.filter(holds).length / runs;
    for (const mishap of Object.keys(plays[0].befell))
      expect(odds[mishap].share).toBe(shareOf(({ befell }) => befell[mishap]));
    expect(odds.arrives.share).toBeGreaterThan(0.5);
    odds.days.forEach(({ arrived }, index) =>
      expect(arrived).toBe(shareOf(({ party }) => sameHex(party.at, goal) && party.day === odds.firstDay + index)),
    );
    for (const [track, shares] of Object.entries(odds.members[1].tracks))
      shares.forEach((share, level) =>
        expect(share).toBe(shareOf(({ party }) => (party.members[1].tracks[track] ?? 0) === level)),
      );
  });
});

describe.each([
  [
    'a route',
    forecastRoute,
    ({ campaign, party }) => {
      const path = pathOf(campaign, party.at, [0, 0, 1]);
      return routeQuestion(campaign, party, { path, comforts: CAMP, whatIf: { season: 'winter' }, compare: true });
    },
  ],
  ['reach', forecastReach, ({ campaign, party }) => reachQuestion(campaign, party, party.at, CAMP, { ranger: false })],
  [
    'a season',
    forecastSeason,
    ({ campaign, party }) => {
      const rules = campaign.the('rules');
      return seasonQuestion(rules, climateById(rules, 0), party, { season: 'spring', fire: true });
    },
  ],
])('a forecast of %s', (_, forecast, questionOf) => {
  it('neither reads the campaign’s dice nor changes anything in it', () => {
    const game = hardCountry();
    const { records } = game.campaign.contents;
    const before = structuredClone(game.campaign.contents);
    const dice = records.get('dice');
    const untouchable = new Proxy(dice, { get: () => expect.unreachable('The campaign’s dice were read.') });
    records.set('dice', untouchable);
    expect(() => game.campaign.the('dice')).toThrow('were read');

    const question = questionOf(game);
    settled(forecast(question));
    expect(question.excerpt.records.has('dice')).toBe(false);
    records.set('dice', dice);
    expect(game.campaign.contents).toEqual(before);
  });
});
