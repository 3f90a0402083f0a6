import { z } from 'zod';
import { eventType } from '../../engine/event-type';
import { MOVE_TEXT } from './flower';
import { weatherRollSchema, type WeatherRoll } from './state';
import { isExtreme, weatherName, weatherSchema, type Air, type Condition, type Weather } from './weather';

const SKY_TEXT: Record<Condition, string> = {
  clear: 'clear skies',
  clouds: 'cloud',
  fog: 'fog',
  rain: 'rain',
  snow: 'snow',
  storm: 'a storm',
  blizzard: 'a blizzard',
};

const AIR_TEXT: Record<Air, string> = { calm: 'still air', breeze: 'a breeze', wind: 'a stiff wind', gale: 'a gale' };

export const skyText = ({ condition, air }: { condition: Condition; air: Air }): string =>
  `${SKY_TEXT[condition]} and ${AIR_TEXT[air]}`;

/** In brief it names only the extremes that the GM's words do not. */
function levelsText(weather: Weather, [day, night]: [string, string], brief = false): string {
  const isNews = (level: number, name: string) =>
    !brief || (isExtreme(level) && !weather.words!.toLowerCase().includes(name.toLowerCase()));
  if (day === night) return isNews(weather.day, day) ? `${day} by day and night` : '';
  return [isNews(weather.day, day) && `${day} by day`, isNews(weather.night, night) && `${night} by night`]
    .filter(Boolean)
    .join(', ');
}

function moveText({ go, from, edge }: NonNullable<WeatherRoll['move']>): string {
  if (go === 'stay') return `it stays at ${from}`;
  const ending = edge && { blocked: ' is blocked, so it stays', wrapped: ', and round to the far side' }[edge];
  return `${MOVE_TEXT[go]} from ${from}${ending ?? ''}`;
}

function rollText({ dice = 'd12', die, season, move, modifier, table, same }: WeatherRoll): string {
  const shown = `${dice} shows ${die}`;
  if (move) return `${shown}: ${moveText(move)}`;
  const added = modifier ? ` ${modifier < 0 ? '−' : '+'} ${Math.abs(modifier)} (yesterday)` : '';
  return `${shown}${added} on the ${table ? `“${table}”` : season} table${same ? ': the same as yesterday' : ''}`;
}

export const WEATHER_EVENTS = {
  weather: eventType({
    fields: {
      /** It `turn`s as the party enters another climate. */
      cause: z.enum(['dawn', 'turn', 'gm']),
      climate: z.string().nullable(),
      weather: weatherSchema,
      levelNames: z.tuple([z.string(), z.string()]),
      roll: weatherRollSchema.nullable(),
      /** Told in the GM's words alone. */
      brief: z.literal(true).optional(),
    },
    sentence({ cause, climate, weather, levelNames, roll, brief }) {
      const where = climate ? ` in ${climate}` : '';
      const opening = {
        dawn: `Dawn${where} brings`,
        turn: `The weather${where} is now`,
        gm: `The GM ${roll ? 'rerolls' : 'sets'} the weather${where}:`,
      }[cause];
      const own = weather.words && `“${weatherName(weather)}”`;
      const sky = brief ? own : `${own ? `${own}, with ` : ''}${skyText(weather)}`;
      const sentences = [
        `${opening} ${sky}`,
        levelsText(weather, levelNames, brief),
        weather.poor && 'It is poor weather',
      ];
      return {
        tone: 'weather',
        text: `${sentences.filter(Boolean).join('. ')}.`,
        ...(roll && { detail: rollText(roll) }),
      };
    },
    forPlayers: ({ cause, weather, levelNames, brief }) => ({
      cause: cause === 'dawn' ? cause : ('turn' as const),
      climate: null,
      weather,
      levelNames,
      roll: null,
      ...(brief && { brief }),
    }),
  }),
};

declare module '../../engine/event-type' {
  interface Happenings extends DetailsOf<typeof WEATHER_EVENTS> {}
}
