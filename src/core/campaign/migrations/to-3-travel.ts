// Format 3 adds ways to travel, and the blocks of other games. Its rivers go on costing nothing to cross.
import { isObject } from '../../base/overlay';
import type { Json, Upgrade } from './migration';

const mode = (name: string, kind: string, verb: string, miles: number, more: Json = {}) => ({
  ...{ name, kind, verb, miles, speed: 1, goes: ['land'], fullSpeed: [], roadOnly: [], seasons: [] },
  ...{ sails: false, rowed: 0, allDay: false, holdsMounts: false, fodder: 0, standsFor: [], ...more },
});

const mount = (name: string, miles: number, more: Json = {}) =>
  mode(name, 'mount', 'ride', miles, { fodder: 1, ...more });

const ROUGH = ['desert', 'forest', 'taiga', 'forested-hills', 'jungle', 'swamp', 'fen', 'marsh'];
const HIGH = ['mountains', 'volcanic', 'glacier', 'ice-field'];
const INLAND = ['river', 'great-river', 'lake', 'coast'];
const OPEN = ['lake', 'coast', 'sea'];

const MODES = {
  foot: mode('On foot', 'foot', 'walk', 0, { standsFor: ['skis'] }),
  'riding-horse': mount('Riding horse', 48, { standsFor: ['mount'] }),
  'war-horse': mount('War horse', 24),
  mule: mount('Mule', 24),
  'draft-horse': mount('Draft horse', 18),
  camel: mount('Camel', 30, { fullSpeed: ['desert', 'badlands'] }),
  wagon: mode('Wagon', 'vehicle', 'drive', 12, { roadOnly: [...ROUGH, ...HIGH], fodder: 2 }),
  'dog-sled': mode('Dog sled', 'vehicle', 'drive', 36, {
    ...{ fullSpeed: ['tundra', 'glacier', 'ice-field'], seasons: ['winter'], fodder: 2 },
  }),
  canoe: mode('Canoe', 'vessel', 'paddle', 18, { goes: ['stream', ...INLAND], standsFor: ['rowboat'] }),
  'river-boat': mode('River boat', 'vessel', 'sail', 36, { goes: INLAND, standsFor: ['keelboat'] }),
  raft: mode('Raft', 'vessel', 'paddle', 12, { goes: INLAND }),
  'sailing-boat': mode('Sailing boat', 'vessel', 'sail', 72, { goes: OPEN, sails: true }),
  'sailing-ship': mode('Sailing ship', 'vessel', 'sail', 90, {
    ...{ goes: OPEN, sails: true, holdsMounts: true, standsFor: ['warship', 'galley'] },
  }),
  longship: mode('Longship', 'vessel', 'sail', 90, {
    ...{ goes: ['great-river', ...OPEN], sails: true, rowed: 18, holdsMounts: true },
  }),
  flying: mode('Flying', 'foot', 'fly', 0, { speed: 2, goes: ['air'], standsFor: ['airship', 'bird'] }),
};

const under = (at: string, keys: string) => keys.split(' ').map((key) => `${at}.${key}`);

const HOUSE = [
  ...['hexMiles', 'rules.march', 'rules.sight', 'rules.modes', '!rules.modes.foot', 'rules.rivers'],
  ...under('rules.weather', 'tables summerSun heatLevels conditions.fog.missiles'),
  ...under('rules.lost', 'corrupted mappedRoadsSpareCheck roadsSpareCheck riversSpareCheck dieEachStep veers'),
  ...under('rules.lost', 'reorientMinutes clearingRestores dawnRestores'),
  ...under('rules.cold', 'dailySaveMinutes easeMinutes warmthStacks hardshipsStack protectionsStack'),
  ...under('rules.cold', 'fatigue.3.rolls fatigue.3.pace fatigue.4.rolls restMinutes lodgingLevel sanctuaryAtDawn'),
  ...under('rules.cold', 'dryByFireMinutes dryInMildAirMinutes warnAtLevel pauseAtFatigue'),
  ...under('rules.scene', 'elementsAddUp easeMinutes sunInTravel exhaustedFrom fromAir fromCondition'),
  ...['rules.supplies', 'rules.encounters', 'rules.discovery', 'terrains'],
  ...under(
    '!terrains',
    'plains steppe tundra hills uplands forest taiga mountains swamp fen marsh glacier ice-field',
  ).map((each) => `${each}.lost`),
  'sites',
  ...under('!sites', 'shrine major-shrine temple prepared-temple ley-marker standing-stones mandala'),
  ...under('!sites', 'settlement landmark'),
  ...under('sites.*', 'lodging hidden crossing'),
];

const GAME = {
  base: 'reisa',
  name: 'Reisa',
  summary: 'A cold northern crawl. The weather can kill, shrines give warmth, and ley markers lead travellers astray.',
  source: 'The overland procedure of Reisa, a B/X-style setting. Mounts and vessels take their figures from B/X.',
  credit: '',
  house: HOUSE,
};

const FREE = { minutes: 0, wets: false, bars: false };

/** Anything but an object is left for the schema to refuse. */
const added = (part: unknown, fields: Json) => (isObject(part) ? { ...part, ...fields } : part);

export const rulesWithTravel: Upgrade = (rules) =>
  added(rules, {
    game: GAME,
    march: added(rules?.march, {
      ...{ forcedMinutes: 1440, watchMinutes: 240, watches: [], roundTo: 1 },
      ...{ trailSpeed: 1, roadPaces: 0, boards: true },
    }),
    lost: added(rules?.lost, {
      ...{ trailsSpareCheck: false, riversSpareCheck: true, sacredSites: true },
      ...{ check: null, bonuses: [], outcome: 'veer', delayMinutes: 240 },
    }),
    supplies: added(rules?.supplies ?? {}, { shortRations: false, unfedSpeed: 0.5, forages: true }),
    ...{ modes: MODES, paces: {}, classes: {}, modifiers: {} },
    rivers: { current: 9, crossing: { stream: FREE, river: FREE, 'great-river': FREE } },
    characters: { on: false, stats: {}, marks: {}, tracks: {} },
    triggers: { on: false, list: {} },
  }) as Json;

export const partyOnFoot: Upgrade = (party) => ({
  ...party,
  ...{ bank: null, mode: 'foot', pace: 'normal', setbacks: [], plight: null, tallies: {}, rulings: [], restToday: 0 },
  ...{ coming: [], rations: { food: 1, water: 1 } },
  craft: { name: '', used: true, aboard: null, beaching: null },
  today: { ...party.today, speeds: [] },
  step: party.step && { ...party.step, delays: [], setbacks: [], wets: false, bank: null },
  members: party.members.map((member: Json) => ({
    ...member,
    ...{ stats: {}, marks: [], tracks: {}, rests: {}, held: [], tallies: {}, had: { food: 0, water: 0 } },
  })),
});
