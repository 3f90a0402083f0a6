import { useMemo, useState } from 'react';
import { capitalised } from '../../../core/base/words';
import { MODULES, ruleSetSchema } from '../../../core/campaign/modules';
import { comfortsOf } from '../../../core/engine/fitness';
import type { RuleSet } from '../../../core/engine/settings';
import { gameFor } from '../../../core/engine/trek';
import { STAND_INS, needsStandIns } from '../../../core/forecast/rested';
import { seasonQuestion } from '../../../core/forecast/season';
import { stakesOf } from '../../../core/forecast/stakes';
import { climateById } from '../../../core/rules/weather/climate';
import type { Season } from '../../../core/world/calendar';
import { Chip } from '../../ui/fields';
import { useParty } from '../store';
import { NO_ODDS, marginText, percent, runsText } from '../forecast/figures';
import { LevelBar, LevelKey, scalesOf } from '../forecast/levels';
import { fateName } from '../forecast/fates';
import { useAskingSeason, useSeasonForecast } from '../forecast/forecaster';

/** Whether the weather can do a marching party any harm. */
export const hasSeasonPlot = (rules: RuleSet): boolean => rules.cold.on || stakesOf(rules).weatherTracks.length > 0;

/** Follows the rules as they are being edited, before they are saved. */
export function SeasonPlot({ rules, climate, season }: { rules: RuleSet; climate: number; season: Season }) {
  const party = useParty();
  const [camp, setCamp] = useState({ shelter: true, fire: true });
  const pose = useMemo(
    () =>
      ruleSetSchema.safeParse(rules).success
        ? () => seasonQuestion(rules, climateById(rules, climate), party, { season, ...camp })
        : null,
    [rules, climate, party, season, camp],
  );
  useAskingSeason(pose);
  const { answer, progress } = useSeasonForecast();
  const { mishaps, weatherTracks } = stakesOf(rules);
  const scales = scalesOf(rules, weatherTracks);
  const fates = mishaps.filter(
    (each) => each === 'collapse' || each === 'death' || weatherTracks.some((id) => each === `track:${id}`),
  );
  const comforts = comfortsOf(gameFor(MODULES, rules));
  const widest = answer?.days
    .flatMap((day) => fates.map((fate) => day[fate] ?? NO_ODDS))
    .sort((a, b) => b.margin - a.margin)[0];
  return (
    <figure
      className="season-plot"
      aria-label="A week of this table"
      aria-busy={pose !== null && progress !== 'settled'}
      data-progress={progress}
    >
      <figcaption>
        <strong>A week of this {season}</strong>
        {scales.map((scale, index) => (
          <LevelKey key={index} scale={scale} />
        ))}
      </figcaption>
      {!pose && <p className="muted">The plot returns once every figure in the rules is valid.</p>}
      {answer && (
        <table>
          <tbody>
            {scales.map((scale, row) => (
              <tr key={row}>
                <th scope="row">{scale.name} after the march</th>
                {answer.days.map((day, index) => (
                  <td key={index}>
                    <LevelBar of={`Day ${index + 1}`} scale={scale} levels={day} />
                  </td>
                ))}
              </tr>
            ))}
            <tr className="day-numbers">
              <th scope="row">Day</th>
              {answer.days.map((_, index) => (
                <td key={index}>{index + 1}</td>
              ))}
            </tr>
            {fates.map((fate) => (
              <tr key={fate}>
                <th scope="row">
                  {fateName(rules, fate)}
                  {fate !== 'death' && ' by then'}
                </th>
                {answer.days.map((day, index) => (
                  <td key={index}>{percent((day[fate] ?? NO_ODDS).share)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {comforts.length > 0 && (
        <div className="row" role="group" aria-label="Camps">
          <span className="muted">Camps with</span>
          {(['shelter', 'fire'] as const)
            .filter((comfort) => comforts.includes(comfort))
            .map((comfort) => (
              <Chip key={comfort} on={camp[comfort]} onChange={(on) => setCamp({ ...camp, [comfort]: on })}>
                {capitalised(comfort)}
              </Chip>
            ))}
        </div>
      )}
      <small>
        {needsStandIns(party)
          ? `${STAND_INS.count} travellers${rules.cold.on ? ` who save on ${STAND_INS.save}` : ''}`
          : party.name}
        , rested, on the march every day across open country.
        {answer && widest && ` ${runsText(answer.runs)}, ${marginText(widest)} at most.`}
      </small>
    </figure>
  );
}
