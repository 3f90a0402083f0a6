// Each shipped game's forecast against Reisa's: as the command line plays a week, and as the window plays a route.
import { FIRST_PARTY } from '../src/core/campaign/create';
import { perform } from '../src/core/campaign/commands/execute';
import { GAME_IDS } from '../src/core/campaign/games';
import { routeQuestion } from '../src/core/forecast/route';
import { Trial } from '../src/core/forecast/trial';
import { forecastScenario } from '../src/formats/scenario/forecast';
import { stageTravel } from '../src/formats/scenario/travel';
import { travelScenario } from '../src/formats/scenario/travel-schema';
import { sky } from '../test/support/campaign';
import { CAMP, WINTER_WEEK, pathOf } from '../test/support/forecast';
import { inTurn, timed } from './figures';

const RUNS = 2000;
const ROUNDS = 7;

const MARCHES = WINTER_WEEK.steps.filter(({ travel }) => travel);
const night = (wait) => ({ wait, with: CAMP });
const weekOf = (day) => MARCHES.flatMap(day);

/** The steps of seven days that call on a game's own rules, where Reisa's would not. */
const STEPS = {
  // Three days of hourly saves against the cold.
  '5e': weekOf((march, day) => [...(day % 2 ? [{ weather: sky(3) }] : []), march, night(960)]),
  // Three watches of travel a day, in a winter that is mostly poor weather.
  mausritter: weekOf(({ travel }) => [{ travel: travel.slice(0, 3) }, night(360)]),
};

function scenarioOf(game) {
  if (game === 'reisa') return WINTER_WEEK;
  const members = WINTER_WEEK.party.members.map(({ name }) => ({ name }));
  return { ...WINTER_WEEK, game, party: { ...WINTER_WEEK.party, members }, steps: STEPS[game] ?? WINTER_WEEK.steps };
}

/** Due north for 24 hexes, of which the last eight are by a boat that waits on the shore. Every game has Reisa's winter. */
function voyageIn(game) {
  const campaign = stageTravel(travelScenario.parse(scenarioOf(game)));
  const path = pathOf(campaign, campaign.get('party', FIRST_PARTY).at, Array(24).fill(0));
  const sea = path
    .slice(17)
    .flatMap(({ col, row }) => Array.from({ length: 19 }, (_, by) => ({ col: col + by - 9, row })));
  const rules = structuredClone(campaign.the('rules'));
  // Mausritter's own is the harder, since only it has poor weather.
  if (game !== 'mausritter')
    rules.weather.tables = stageTravel(travelScenario.parse(WINTER_WEEK)).the('rules').weather.tables;
  const mode = 'sailing-ship' in rules.modes ? 'sailing-ship' : 'sailing-boat';
  perform(campaign, { type: 'settings', rules });
  perform(campaign, { type: 'paint', terrain: 'sea', hexes: sea });
  perform(campaign, { type: 'vessel', vessel: { mode, name: '', at: path[16] } });
  return routeQuestion(campaign, campaign.get('party', FIRST_PARTY), {
    path,
    comforts: CAMP,
    whatIf: {},
    compare: false,
  });
}

function playRoute(question) {
  const trial = new Trial(question, question.path);
  for (let run = 0; run < RUNS; run++) trial.play();
  if (!trial.odds().arrives.share) throw new Error('A game’s party never finishes the route.');
}

export async function measureGames(time = timed) {
  const kinds = {
    week: await inTurn(ROUNDS, GAME_IDS.map(scenarioOf), (json) => time(() => forecastScenario(json, RUNS)).ms),
    route: await inTurn(ROUNDS, GAME_IDS.map(voyageIn), (question) => time(() => playRoute(question)).ms),
  };
  const reisa = GAME_IDS.indexOf('reisa');
  return Object.fromEntries(
    Object.entries(kinds).flatMap(([kind, times]) =>
      GAME_IDS.map((id, index) =>
        index === reisa ? [`${kind}Ms`, times[index]] : [`${kind}:${id}`, times[index] / times[reisa]],
      ),
    ),
  );
}
