import { z } from 'zod';
import { LIMITS } from '../../base/limits';
import { Refusal } from '../../base/refusal';
import { same } from '../../base/same';
import { command, hexes, mapCommand, partyCommand, requireOnMap } from '../../engine/command';
import { refitParties } from '../../engine/trek';
import { dateOf } from '../../world/calendar';
import { climateById, climateOf } from './climate';
import { cellSchema } from './flower';
import { overrideWeather, rollSky } from './sky';
import { weatherKey } from './state';
import { sameWeather, weatherSchema } from './weather';

const climate = z.int();
const day = z.int().min(1).max(10_000_000);

export const WEATHER_COMMANDS = {
  /** `cell` moves a flower's marker. Without it, tomorrow starts from the cell most like this weather. */
  'set-weather': partyCommand(
    'weather',
    { weather: weatherSchema, cell: cellSchema.optional() },
    (trek, { weather, cell }) => {
      const marker = trek.draft.get('weather', weatherKey(climateOf(trek.here).id, trek.party.day))?.memory?.cell;
      if (sameWeather(weather, trek.party.weather) && (!cell || cell === marker)) return;
      overrideWeather(trek, { weather, roll: null, ...(cell && { memory: { cell } }) });
    },
  ),

  'reroll-weather': partyCommand('weather roll', {}, (trek) => {
    overrideWeather(trek, rollSky(trek.draft, trek.dice, climateOf(trek.here), trek.day)!);
  }),

  /** Null weather leaves the day to the dice again. */
  'pin-weather': command(
    'pinned weather',
    { climate, day, weather: weatherSchema.nullable() },
    (draft, { climate, day, weather }) => {
      climateById(draft.the('rules'), climate);
      const key = weatherKey(climate, day);
      const before = draft.get('weather', key);
      if (before?.met) throw new Refusal('invalid', `A party has already met the weather of day ${day}.`);
      if (!same(weather, before?.weather))
        draft.put('weather', key, weather ? { weather, roll: null, met: false } : undefined);
    },
  ),

  /** Leaves alone any day that already has its weather. */
  'roll-ahead': command(
    'rolling ahead',
    {
      climate,
      day,
      days: z.int().min(1).max(LIMITS.daysAhead, `Weather is rolled at most ${LIMITS.daysAhead} days at a time`),
    },
    (draft, fields, { dice }) => {
      const climate = climateById(draft.the('rules'), fields.climate);
      for (let day = fields.day; day < fields.day + fields.days; day++) {
        const key = weatherKey(climate.id, day);
        if (draft.get('weather', key)) continue;
        const { season } = dateOf(draft.the('calendar'), day).month;
        draft.put('weather', key, { ...rollSky(draft, dice, climate, { number: day, season })!, met: false });
      }
    },
  ),

  'paint-climate': mapCommand('climate', { climate, hexes }, (draft, { climate, hexes }, simulation) => {
    requireOnMap(draft, hexes);
    climateById(draft.the('rules'), climate);
    for (const hex of hexes) draft.setCell('climate', hex, climate);
    refitParties(simulation);
  }),
};
