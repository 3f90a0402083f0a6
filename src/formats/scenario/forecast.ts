import { Refusal, checked } from '../../core/base/refusal';
import { obey } from '../../core/campaign/commands/all';
import { FIRST_PARTY } from '../../core/campaign/create';
import { Rehearsal } from '../../core/forecast/rehearsal';
import { LevelTally, Tally } from '../../core/forecast/tally';
import { labelOf } from '../../core/hex/grid';
import { isDown } from '../../core/rules/characters/tracks';
import { COLLAPSED } from '../../core/rules/exposure/state';
import { MINUTES_A_DAY } from '../../core/world/calendar';
import { FATIGUE, type ReadGame } from './game';
import { isScene } from './play';
import { ordersFor, stageTravel } from './travel';
import { travelScenario, type TravelScenario } from './travel-schema';

const MOST_RUNS = 1_000_000;
/** Runs times a scenario's length, which keeps the longest forecast to minutes. */
const MOST_WORK = 100_000_000;

/** Each hex, each day of waiting and each other step counts 1. */
const lengthOf = ({ steps }: TravelScenario) =>
  steps.reduce((sum, { travel, wait }) => sum + (travel?.length ?? Math.ceil((wait ?? 1) / MINUTES_A_DAY)), 0);

export function playRun(rehearsal: Rehearsal, scenario: TravelScenario, run: number): void {
  rehearsal.startRun(run);
  const { party, game } = rehearsal;
  // Anyone who starts at fatigue 5, or down on a track, has reached it.
  if (party.members.some((member) => member.fatigue === COLLAPSED || isDown(member, game.rules)))
    rehearsal.mishaps.add('collapse');
  for (const order of ordersFor(scenario, game, () => party)) obey(rehearsal, order);
}

/** Plays a travel scenario `runs` times, ignoring its dice. Without a `seed` it takes the scenario's. */
export function forecastScenario(json: unknown, runs: number, seed?: number, readGame?: ReadGame) {
  if (isScene(json)) throw new Refusal('invalid', 'Only a travel scenario can be forecast, and this one is a scene.');
  const scenario = checked(travelScenario.extend({ dice: travelScenario.shape.dice.catch({}) }), json);
  const most = Math.max(1, Math.min(MOST_RUNS, Math.floor(MOST_WORK / lengthOf(scenario))));
  if (runs > most) {
    const subject = most < MOST_RUNS ? 'A scenario this long' : 'A forecast';
    throw new Refusal('limit', `${subject} takes at most ${most} runs.`);
  }
  seed ??= scenario.seed;
  const campaign = stageTravel(scenario, readGame);
  const rehearsal = new Rehearsal(campaign, FIRST_PARTY, seed);
  const { rules } = rehearsal;
  const [tally, levels] = [new Tally(rules), new LevelTally(rules)];
  const days: Record<number, number> = {};
  for (let run = 0; run < runs; run++) {
    playRun(rehearsal, scenario, run);
    tally.add(rehearsal);
    const { members, day } = rehearsal.party;
    for (const member of members) levels.add(member);
    days[day] = (days[day] ?? 0) + 1;
  }
  const fates = tally.fates();
  const { lost, collapse, death, ends } = fates;
  const { fatigue, tracks } = levels.levels();
  const rounded = (margin: number) => Number(margin.toPrecision(2));
  return {
    runs,
    seed,
    lost: lost.share,
    collapse: collapse.share,
    death: death.share,
    margins: { lost: rounded(lost.margin), collapse: rounded(collapse.margin), death: rounded(death.margin) },
    ends: Object.fromEntries(ends.map(({ hex, share }) => [labelOf(campaign.grid, hex), share])),
    days: Object.fromEntries(Object.entries(days).map(([day, count]) => [day, count / runs])),
    tracks: Object.fromEntries(
      Object.keys(tracks).map((id) => {
        const { share, margin } = fates[`track:${id}`]!;
        return [id, { gained: share, margin: rounded(margin) }];
      }),
    ),
    levels: { ...(rules.cold.on && { [FATIGUE]: fatigue }), ...tracks },
  };
}
