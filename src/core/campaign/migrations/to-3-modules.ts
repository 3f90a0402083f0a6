// Format 3 files the rules, and a party's state, by module, and gives the cold in minutes where format 2 had points.
import type { Json, Upgrade } from './migration';
import { tableAsBefore } from './to-3-tables';

/** The parts into which format 3 divides the way to a save, or to being dry. */
const WHOLE = 720_720 * 1440;

/** What a rule-set file meant by the figures that it left out. */
const OLD_COLD = {
  levels: [{ points: 0 }, { points: 0, daily: true }, { points: 1 }, { points: 6 }, { points: 60 }],
  pointsPerSave: 60,
  easingPoints: 1,
  dryPoints: 240,
  dryByFire: 4,
  dryInMildAir: 1,
};

const DISCOVERY = {
  on: true,
  stops: 'first-visits',
  recognising: true,
  searchMinutes: 240,
  searching: 3,
  check: null,
  ranger: 1,
  entering: 1,
  roadsLead: true,
};

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Anything but an object is left for the schema to refuse. */
const edited = (part: unknown, edit: (part: Json) => Json) =>
  part === undefined ? edit({}) : isObject(part) ? edit(part) : part;

const given = (fields: Json): Json =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

function cold(old: Json): Json {
  const { levels, pointsPerSave, easingPoints, dryPoints, dryByFire, dryInMildAir, ...rest } = { ...OLD_COLD, ...old };
  const minutes = (points: number, aMinute: number) => aMinute && points / aMinute;
  return {
    ...rest,
    on: true,
    lodgingLevel: 1,
    saveEvery: levels.map(({ points, daily }: Json) =>
      points === 0 ? (daily ? 'day' : 'never') : Math.max(1, pointsPerSave / points),
    ),
    easeMinutes: minutes(pointsPerSave, easingPoints),
    dryByFireMinutes: minutes(dryPoints, dryByFire),
    dryInMildAirMinutes: minutes(dryPoints, dryInMildAir),
  };
}

/** `on` only meant the checks, and the GM could roll on a table without it. */
function encounters({ on = false, ...rest }: Json): Json {
  const byHandOnly = on === false && rest.tables?.length > 0;
  // Surprise changes the distance, so tables that are already in use go on without it.
  const rolled = !(rest.tables?.length > 0);
  return {
    ...rest,
    ...(Array.isArray(rest.tables) && { tables: rest.tables.map(tableAsBefore) }),
    on: byHandOnly || on,
    checking: !byHandOnly,
    atMidday: false,
    eachWatch: false,
    ...{ watchStarts: [], sides: 6, chance: 0, chances: {}, settledChance: 0, omens: 0, hourDie: 0 },
    ...{ unit: 'yards', distances: {} },
    surprise: { rolled, party: 2, creatures: 2, distance: '1d4×10' },
    reaction: { rolled, dice: '2d6', from: { hostile: 3, uncertain: 6, indifferent: 9, friendly: 12 } },
  };
}

export const rulesByModule: Upgrade = (old) => {
  if (!isObject(old)) return old;
  const { tables, summerSun, climates, air, conditions, ...rest } = old;
  const levels = old.cold?.levels?.map(({ name }: Json) => name);
  const heatLevels = ['Hot', 'Scorching'];
  return {
    ...rest,
    weather: given({ on: true, tables, summerSun, climates, levels, heatLevels, air, conditions }),
    march: edited(old.march, (march) => given({ ...march, reorientMinutes: undefined })),
    lost: edited(old.lost, (lost) => given({ ...lost, on: true, reorientMinutes: old.march?.reorientMinutes })),
    cold: edited(old.cold, cold),
    scene: edited(old.scene, (scene) => ({ ...scene, on: true, easeMinutes: 1440 })),
    discovery: DISCOVERY,
    encounters: edited(old.encounters, encounters),
  };
};

export const partyByModule: Upgrade = ({ today: { die, hit, veer, ...today }, ...party }, campaign) => {
  const { pointsPerSave, dryPoints } = campaign.the('rules')!.cold;
  const parts = (points: number, whole: number) => Math.ceil((points * WHOLE) / whole);
  return {
    ...party,
    begun: party.weather !== null,
    today,
    // Whether it was halted since is not known, so it takes the present pace.
    step: party.step && { ...party.step, walkedUntil: -1, basis: '' },
    arrival: null,
    searched: 0,
    overlooked: null,
    course: { die, hit, veer },
    members: party.members.map(({ counts: { recovery, ...counts }, ...member }: Json) => ({
      ...member,
      recovery,
      counts: { ...counts, chill: parts(counts.chill, pointsPerSave), drying: parts(counts.drying, dryPoints) },
    })),
  };
};
