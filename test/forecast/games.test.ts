// Each game's forecast tells of its own dangers, and honours the mode of travel.
import { describe, expect, it } from 'vitest';
import { FIRST_PARTY } from '../../src/core/campaign/create';
import { WALKING, halted } from '../../src/core/engine/activity';
import { march } from '../../src/core/engine/march';
import { ENGINE_SETTINGS } from '../../src/core/engine/settings';
import { SILENCE } from '../../src/core/engine/trek';
import { perilFor } from '../../src/core/forecast/caution';
import { dryRun } from '../../src/core/forecast/dry-run';
import { marchAhead } from '../../src/core/forecast/march-ahead';
import { savesFor, warningsFor } from '../../src/core/forecast/outlook';
import { OwnDice } from '../../src/core/forecast/own-dice';
import { previewRoute } from '../../src/core/forecast/preview';
import { forecastReach, reachQuestion } from '../../src/core/forecast/reach';
import { Rehearsal } from '../../src/core/forecast/rehearsal';
import { routeQuestion } from '../../src/core/forecast/route';
import { forecastSeason, seasonQuestion } from '../../src/core/forecast/season';
import { stakesOf } from '../../src/core/forecast/stakes';
import { downOdds, firingsIn } from '../../src/core/forecast/track-odds';
import { Trial } from '../../src/core/forecast/trial';
import { supposing } from '../../src/core/forecast/what-if';
import { triggerSchema } from '../../src/core/rules/triggers/settings';
import { climateById } from '../../src/core/rules/weather/climate';
import { forecastScenario } from '../../src/formats/scenario/forecast';
import { hex, newGame, sky } from '../support/campaign';
import { CAMP, expectShare, pathOf } from '../support/forecast';

const RUNS = 1000;
const north = (steps) => Array(steps).fill(0);
const FOUR = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => ({ name }));

function start(id, { mode, rules = {}, ...plan } = {}) {
  const game = newGame({ game: id, columns: 41, rows: 41, dice: { wind: 7, navigate: 20, weather: 7 }, ...plan });
  game.rule({ 'lost.on': false, ...rules });
  if (mode) game.order('set-mode', { mode });
  return game;
}

function oddsOf({ campaign, party }, route, whatIf, runs = RUNS) {
  const path = pathOf(campaign, party.at, route);
  const question = routeQuestion(campaign, party, { path, comforts: CAMP, whatIf: whatIf ?? {}, compare: false });
  const real = new Trial(question, path);
  const trial = whatIf ? new Trial(supposing(question, whatIf), path, real) : real;
  for (let run = 0; run < runs; run++) trial.play();
  return trial.odds();
}

/** The first rough answer. */
const roughly = (forecasting) => forecasting.next().value();
const reachOf = ({ campaign, party }, whatIf = {}) =>
  roughly(forecastReach(reachQuestion(campaign, party, party.at, CAMP, whatIf)));
const peril = ({ campaign, party }, route = north(8), comforts = CAMP) => perilFor(campaign, party, route, comforts);

it.each([
  ['reisa', ['lost', 'collapse', 'death'], []],
  ['plain', [], []],
  ['bx', ['lost', 'track:weary'], []],
  ['5e', ['lost', 'track:exhaustion', 'collapse', 'death'], ['warmly-clothed', 'armoured', 'no-water']],
  ['mausritter', ['track:exhausted'], []],
])('in %s a journey can come to %j', (game, mishaps, marks) => {
  expect(stakesOf(newGame({ game }).campaign.the('rules'))).toMatchObject({ mishaps, marks, chancy: game !== 'plain' });
});

it('hunger is at stake only while supplies are counted, and the wind even where no one gets lost', () => {
  const stakes = (...setup) => stakesOf(start(...setup).campaign.the('rules'));
  expect(stakes('mausritter', { rules: { 'supplies.on': true } }).tracks).toEqual(['exhausted', 'hungry']);
  expect(stakes('bx', { rules: { 'characters.on': false } })).toMatchObject({ mishaps: [], chancy: true });
});

describe('a track', () => {
  it('has its chance and its levels at the end', () => {
    const game = start('mausritter', { members: [{ stats: { strength: 15 } }], weather: { ...sky(1), poor: true } });
    const odds = oddsOf(game, north(2));
    expectShare(odds['track:exhausted'].share, 1 - 0.75 ** 2, RUNS);
    expect(odds.members[0].tracks.exhausted[1]).toBe(odds['track:exhausted'].share);
  });

  it('is in the command line’s forecast, beside the days', () => {
    const party = { at: '0505', members: [{ name: 'Pip', stats: { strength: 5 } }] };
    const steps = [{ travel: ['N'] }];
    const json = {
      game: 'mausritter',
      map: { columns: 9, rows: 9, terrain: 'plains' },
      season: 'winter',
      party,
      steps,
    };
    const { tracks, levels, days, collapse } = forecastScenario(json, RUNS);
    expectShare(tracks.exhausted.gained, (26 / 36) * 0.75, RUNS);
    expect(levels).toEqual({ exhausted: [expect.any(Number), tracks.exhausted.gained], hungry: [1, 0] });
    expect([days, collapse]).toEqual([{ 1: 1 }, 0]);
  });

  it('is in a season’s week, which even a party afloat marches on foot', () => {
    const { campaign, party } = start('mausritter', { mode: 'raft' });
    const rules = campaign.the('rules');
    const week = forecastSeason(seasonQuestion(rules, climateById(rules, 0), party, { season: 'winter' }));
    for (let batch = 1; batch < 30; batch++) week.next();
    const [first] = roughly(week).days;
    expectShare(first.tracks.exhausted[1], (26 / 36) * (1 - 0.5 ** 3), 300);
  });
});

describe('the wind', () => {
  const atSea = () => start('bx', { ground: 'sea', mode: 'sailing-boat' });

  it('sets the day of arrival, and a becalmed party waits', () => {
    // Twelve hexes are a day's sail in a steady wind, which is 6 or more on 2d6.
    const odds = oddsOf(atSea(), north(12));
    expectShare(odds.days[0].arrived, 26 / 36, RUNS);
    expect([odds.arrives.share, odds.stalled]).toEqual([1, 0]);
    const becalmed = atSea();
    becalmed.dice.wind = 2;
    becalmed.order('begin');
    const late = oddsOf(becalmed, north(12));
    expect(late.days[0].arrived).toBe(0);
    expectShare(late.days[1].arrived, 26 / 36, RUNS);
  });

  it('is plain sailing in a preview until it is rolled, and the preview says so', () => {
    const game = atSea();
    game.dice.wind = 4;
    game.order('begin');
    const preview = (steps) => previewRoute(game.campaign, game.party, north(steps));
    expect(preview(6).warnings).toEqual([]);
    expect(preview(8).steps.map(({ minutes }) => minutes)).toEqual([80, 80, 80, 80, 80, 80, 40, 40]);
    expect(preview(8).warnings).toEqual([
      'Where the roll for Wind is still to come, these times are for plain sailing.',
    ]);
  });

  it('is rolled before the first step of a party that is only supposed to sail', () => {
    const game = start('bx', { ground: 'lake', mode: 'canoe' });
    game.order('begin');
    expectShare(oddsOf(game, north(12), { mode: 'sailing-boat' }).days[0].arrived, 26 / 36, RUNS);
  });

  it('is the same in a run however many saves are rolled', () => {
    const winds = (saves) => {
      const dice = new OwnDice(0);
      dice.startRun(3);
      return Array.from({ length: 9 }, () => {
        for (let save = 0; save < saves; save++) dice.roll({ kind: 'save', sides: 20 }, '');
        return dice.roll({ kind: 'wind', sides: 6 }, '', 2);
      });
    };
    expect(winds(5)).toEqual(winds(0));
  });
});

describe('a what-if', () => {
  it('at another pace is held to the day that the real preview gives', () => {
    const game = start('5e', { weather: sky(1) });
    const [slow, real] = [oddsOf(game, north(4), { pace: 'slow' }, 20), oddsOf(game, north(4), undefined, 20)];
    expect([real.onTime.share, slow.onTime.share, slow.days[1].arrived]).toEqual([1, 0, 1]);
  });

  it('in another mode finds its own way, or does not get there', () => {
    const game = start('bx');
    game.run({ type: 'paint', terrain: 'forest', hexes: pathOf(game.campaign, game.party.at, north(1)).slice(1) });
    const arrives = (steps, mode) => oddsOf(game, north(steps), { mode }, 10).arrives.share;
    expect([arrives(2, 'wagon'), arrives(1, 'wagon'), arrives(1, 'mule')]).toEqual([1, 0, 1]);
  });

  it('of warm clothes spares the saves against the cold', () => {
    const game = start('5e', { weather: sky(3) });
    const exhaustion = (whatIf) => oddsOf(game, north(1), whatIf)['track:exhaustion'].share;
    expectShare(exhaustion(), 1 - 0.55 ** 2, RUNS);
    expect(exhaustion({ everyone: 'warmly-clothed' })).toBe(0);
  });
});

describe('a careful party', () => {
  const FROSTBITE = { name: 'Frostbite', when: 'step', check: { dice: 'd6', target: 4 } };
  const rows = [
    { from: 1, to: 2, tracks: { exhaustion: 2 } },
    { from: 3, to: 6, tracks: { exhaustion: 1 } },
  ];
  const own = (trigger) => ({ 'triggers.list': { own: triggerSchema.parse(trigger) } });

  it.each([
    ['hourly saves in the cold', {}, sky(3), {}],
    ['a cold that a tired character feels', { tracks: { exhaustion: 3 }, stats: { constitution: 6 } }, sky(3), {}],
    ['a rising target with disadvantage', { marks: ['no-water', 'armoured'] }, sky(0), {}],
    [
      'a table after each step’s check',
      { tracks: { exhaustion: 3 } },
      sky(1),
      own({ ...FROSTBITE, table: { dice: 'd6', after: 'fail', rows } }),
    ],
    [
      'a check in each watch',
      { tracks: { exhaustion: 4 } },
      sky(1),
      own({ ...FROSTBITE, when: 'watch', fail: { tracks: { exhaustion: 1 } } }),
    ],
  ])('knows the odds of %s as playing the march gives them', (_, traits, weather, rules) => {
    const game = start('5e', { members: [traits], weather, rules });
    const trek = dryRun(game.campaign, game.party, SILENCE);
    const worked = downOdds(trek.rules, trek.party.members[0], firingsIn(trek, marchAhead(trek, north(8))));
    const rehearsal = new Rehearsal(game.campaign, FIRST_PARTY, 3);
    let falls = 0;
    for (let run = 0; run < RUNS; run++) {
      rehearsal.startRun(run);
      rehearsal.party.route = north(8);
      while (rehearsal.party.today.walked < 480 && !rehearsal.mishaps.has('collapse')) march(rehearsal);
      falls += Number(rehearsal.mishaps.has('collapse'));
    }
    expect(worked).toBeGreaterThan(0.05);
    expectShare(falls / RUNS, worked, RUNS);
  });

  it('stays in camp when the saves would probably bring someone down, unless the camp is no safer', () => {
    const game = start('5e', { members: FOUR, weather: sky(3) });
    expect(peril(game)).toMatch(
      /^Today’s march would probably bring a collapse \(\d\d%\): 8 saves against Extreme cold\.$/,
    );
    expect(peril(game, north(8), [])).toMatch(/But waiting mends no one, since this camp is no safer\.$/);
    expect(peril(game, north(1))).toBeUndefined();
    const mild = start('5e', { members: FOUR, weather: sky(1) });
    mild.run({ type: 'pin-weather', climate: 0, day: 2, weather: sky(3) });
    const odds = oddsOf(mild, north(8), undefined, 20);
    expect([odds.days.map(({ arrived }) => arrived), odds['track:exhaustion'].share]).toEqual([[0, 0, 1], 0]);
  });

  it('assumes no forced march', () => {
    expect(
      peril(start('5e', { members: [{ tracks: { exhaustion: 5 } }], weather: sky(1) }), north(12)),
    ).toBeUndefined();
  });

  it('rests off a track that needs it', () => {
    const game = start('bx', { members: [{ tracks: { spent: 1 } }, { name: 'Ada' }] });
    expect(peril(game)).toBe('Scout needs rest (spent): 24 h without a break.');
    // A forecast's party sets out today whatever it should, so it rests tomorrow.
    const { days, members } = oddsOf(game, north(8), undefined, 20);
    expect([days.map(({ arrived }) => arrived), members[0].tracks.spent]).toEqual([
      [0, 0, 1],
      [1, 0],
    ]);
  });

  it('counts the whole day and night aboard a ship, and the walk to it', () => {
    const game = start('5e', { members: FOUR, weather: sky(3), ground: 'sea' });
    const shore = pathOf(game.campaign, game.party.at, north(1));
    game.run({ type: 'paint', terrain: 'plains', hexes: shore });
    game.run({ type: 'vessel', vessel: { mode: 'sailing-ship', name: '', at: shore[1] } });
    expect(peril(game, north(12))).toContain('24 saves against Extreme cold');
  });

  it('is on time when a ship arrives as the night ends', () => {
    const odds = oddsOf(start('5e', { ground: 'sea', mode: 'sailing-ship', weather: sky(1) }), north(8), undefined, 10);
    expect([odds.onTime.share, odds.days]).toEqual([1, [{ arrived: 1, astray: 0 }]]);
  });

  it('loses time, and not its way, where straying is a delay', () => {
    const rules = { 'lost.on': true, 'lost.outcome': 'delay', 'lost.delayMinutes': 120 };
    const odds = oddsOf(start('bx', { rules }), north(4));
    expectShare(odds.lost.share, 1 / 6, RUNS);
    expect([odds.arrives.share, odds.days[0].arrived + odds.lost.share]).toEqual([1, 1]);
  });

  it('waits for the weather to open a way that it has closed', () => {
    const modifiers = ENGINE_SETTINGS.modifiers.parse({ storm: { name: 'Storm', if: ['weather:storm'], speed: 0 } });
    const odds = oddsOf(start('plain', { rules: { modifiers } }), north(4));
    expectShare(odds.days[0].arrived, 11 / 12, RUNS);
    expect(odds.arrives.share).toBe(1);
  });
});

describe('the saves ahead', () => {
  const members = [{}, { name: 'Ada' }, { name: 'Bo', marks: ['warmly-clothed'] }];

  it('are named in a route’s preview and before a halt', () => {
    const { campaign, party } = start('5e', { members: FOUR, weather: sky(3) });
    expect(previewRoute(campaign, party, north(9), CAMP).warnings).toEqual([
      '8 saves against Extreme cold for everyone.',
    ]);
    expect(warningsFor(campaign, party, halted([]), 60)).toEqual(['1 save against Extreme cold for everyone.']);
    expect(warningsFor(campaign, party, halted(['fire']), 600)).toEqual([]);
  });

  it('are each character’s own, and end with the day’s hours', () => {
    const { campaign, party } = start('5e', { members, weather: sky(3) });
    expect(previewRoute(campaign, party, north(2)).warnings).toEqual([
      '4 saves against Extreme cold for Scout and Ada.',
    ]);
    const due = savesFor(campaign, party, WALKING);
    const cold = [{ against: 'Extreme cold', count: 8, next: 60 }];
    expect(party.members.map(({ id }) => due.get(id))).toEqual([cold, cold, undefined]);
  });
});

describe('reach', () => {
  const farthest = (...asked) => reachOf(...asked).days.map((day) => day.farthest);

  it('honours the mode, the pace and the season', () => {
    expect(farthest(start('bx'), { mode: 'draft-horse' })).toEqual([3, 6, 9]);
    expect(farthest(start('5e'), { pace: 'fast' })).toEqual([5, 10, 15]);
    const sled = start('reisa', { mode: 'dog-sled' });
    expect([farthest(sled), farthest(sled, { season: 'winter' })]).toEqual([
      [0, 0, 0],
      [6, 12, 18],
    ]);
  });

  it('goes further with the current than against it', () => {
    const game = start('bx');
    const { col, row } = game.party.at;
    game.run({ type: 'paint', terrain: 'sea', hexes: [hex(col, 0)] });
    game.run({ type: 'river', size: 2, path: Array.from({ length: 41 }, (_, row) => hex(col, row)) });
    const rows = reachOf(game, { mode: 'canoe' }).days[0].hexes.map((each) => each.row - row);
    expect([Math.min(...rows), Math.max(...rows)]).toEqual([-4, 1]);
  });

  it('goes on from the far bank of a hex that it first reached on the near one', () => {
    const game = start('plain', { ground: 'water' });
    const [{ at }, from] = [game.party, (hex, route) => pathOf(game.campaign, hex, route)];
    // The great river runs north through `split`. A bridge will cross it in the hex to the north.
    const [, split, beyond] = from(at, [2, 2]);
    const [bridge, mouth] = [from(split, [0])[1], from(split, [3])[1]];
    game.run({ type: 'paint', terrain: 'plains', hexes: [at, split, beyond, bridge] });
    game.run({ type: 'river', size: 3, path: [from(bridge, [0])[1], bridge, split, mouth] });
    const reached = () => reachOf(game).days.flatMap(({ hexes }) => hexes);
    expect(reached()).not.toContainEqual(beyond);
    game.run({ type: 'site', hex: bridge, site: 'bridge', on: true });
    expect(reached()).toContainEqual(beyond);
  });

  it('counts a ship late if it arrives after the day', () => {
    const rules = {
      'lost.on': true,
      'lost.outcome': 'delay',
      'lost.delayMinutes': 600,
      'lost.check.targets': {},
      'lost.check.target': 30,
    };
    const { days } = reachOf(start('5e', { ground: 'sea', mode: 'keelboat', rules }));
    expect(days.map(({ farthest, onTime }) => [farthest, onTime.share])).toEqual([
      [4, 0],
      [8, 0],
      [12, 0],
    ]);
  });
});
