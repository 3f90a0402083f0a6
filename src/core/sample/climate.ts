import type { Climate } from '../rules/weather/settings';
import type { Air, Condition, Weather } from '../rules/weather/weather';

const weatherTable = (...rows: [day: number, night: number, Air, Condition][]): Weather[] =>
  rows.map(([day, night, air, condition]) => ({ day, night, air, condition }));

export const ICE_TERRAINS = ['glacier', 'ice-field'];

export const HIGH_ICE: Climate = {
  id: 1,
  name: 'The High Ice',
  summerSun: 'bright',
  // prettier-ignore
  tables: {
    spring: weatherTable(
      [4, 5, 'gale', 'blizzard'], [3, 4, 'wind', 'blizzard'], [3, 4, 'wind', 'snow'], [3, 4, 'breeze', 'snow'],
      [3, 3, 'calm', 'fog'], [3, 4, 'wind', 'clouds'], [3, 3, 'breeze', 'clouds'], [3, 4, 'wind', 'clear'],
      [2, 4, 'calm', 'clear'], [2, 3, 'breeze', 'clouds'], [2, 3, 'breeze', 'clear'], [2, 3, 'calm', 'clear'],
    ),
    summer: weatherTable(
      [3, 4, 'gale', 'blizzard'], [3, 3, 'wind', 'snow'], [2, 3, 'gale', 'storm'], [2, 3, 'breeze', 'snow'],
      [2, 3, 'calm', 'fog'], [2, 3, 'breeze', 'fog'], [2, 3, 'wind', 'clouds'], [2, 3, 'wind', 'clear'],
      [2, 2, 'breeze', 'clouds'], [2, 3, 'calm', 'clear'], [2, 2, 'breeze', 'clear'], [1, 2, 'calm', 'clear'],
    ),
    autumn: weatherTable(
      [5, 5, 'gale', 'blizzard'], [4, 5, 'wind', 'blizzard'], [4, 4, 'wind', 'snow'], [3, 4, 'wind', 'snow'],
      [3, 4, 'breeze', 'snow'], [3, 3, 'calm', 'fog'], [3, 4, 'wind', 'clouds'], [3, 4, 'calm', 'clear'],
      [3, 3, 'breeze', 'clouds'], [2, 4, 'breeze', 'clear'], [2, 3, 'calm', 'clouds'], [2, 3, 'calm', 'clear'],
    ),
    winter: weatherTable(
      [5, 5, 'gale', 'blizzard'], [5, 5, 'wind', 'blizzard'], [4, 5, 'gale', 'blizzard'], [4, 5, 'wind', 'snow'],
      [4, 4, 'breeze', 'snow'], [4, 4, 'calm', 'fog'], [4, 5, 'wind', 'clouds'], [5, 5, 'calm', 'clear'],
      [4, 5, 'breeze', 'clear'], [4, 4, 'breeze', 'clouds'], [3, 4, 'calm', 'snow'], [3, 4, 'calm', 'clouds'],
    ),
  },
};
