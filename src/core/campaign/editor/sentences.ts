// Each of a game's blocks, read back in plain words.
import { capitalised, counted, fraction, listOf, numeral, signed, worded } from '../../base/words';
import type { Bonus, Conditions } from '../../engine/blocks';
import type { TerrainClass } from '../../engine/classes';
import { alternativesIn } from '../../engine/conditions';
import type { Mode } from '../../engine/modes';
import type { RuleSet, StepModifier } from '../../engine/settings';
import type { Fact } from '../../engine/trek';
import type { Check } from '../../rules/characters/check';
import type { Track } from '../../rules/characters/settings';
import { factsOf } from '../../rules/triggers/facts';
import type { Outcome, Trigger } from '../../rules/triggers/settings';
import { terrainsOf, type Legend } from '../../world/legend';
import { duration } from '../../world/time-words';

type Part = string | false | 0 | null | undefined;

const present = (parts: Part[]) => parts.filter((part): part is string => !!part);
const clauses = (...parts: Part[]) => present(parts).join(', ');
const sentences = (...parts: Part[]) =>
  present(parts)
    .map((part) => capitalised(part) + (/[.!?…]”?$/.test(part) ? '' : '.'))
    .join(' ');

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
/** A name such as "Very Cold" or "STR" keeps its capitals. */
const lowered = (label: string) =>
  /^[A-Z]([a-z ]|$)/.test(label) && !/^\S+ [A-Z]/.test(label) ? label[0]!.toLowerCase() + label.slice(1) : label;
const times = (speed: number) => `× ${fraction(speed)}`;
const nameIn = (blocks: Record<string, { name: string }>, id: string) => blocks[id]?.name ?? worded(id);

const MEDIUM_TEXT = {
  ...{ land: 'land', air: 'the air', stream: 'streams', river: 'rivers', 'great-river': 'great rivers' },
  ...{ lake: 'lakes', coast: 'sea beside land', sea: 'open sea' },
};

const FACT_TEXT: Record<string, string> = {
  ...{ night: 'it is night', day: 'it is day', working: 'at work or travel', shelter: 'in shelter', fire: 'by a fire' },
  ...{ lodging: 'in lodgings', 'poor-weather': 'in poor weather', 'poor-sight': 'in poor visibility' },
};

const FACT_LEADS: Record<string, string> = { pace: 'at ', season: 'in ', cold: 'it is ', weather: 'the weather is ' };

/** A fact's label, so that it can follow "if". */
function factText({ id, label, holdsFor }: Fact): string {
  const text = lowered(label);
  if (text.startsWith('has ')) return `${holdsFor ? 'one' : 'the party'} ${text}`;
  return FACT_TEXT[id] ?? (FACT_LEADS[id.split(':')[0]!] ?? '') + text;
}

const IN_A_ROW: Record<string, string> = {
  step: 'hexes',
  watch: 'watches',
  dawn: 'days',
  daily: 'days',
  'day-end': 'days',
};

function occasionText({ when, minutes }: Trigger): string {
  return {
    step: 'on entering each hex',
    minutes: minutes === 60 ? 'every hour' : `every ${duration(minutes)}`,
    watch: 'as each watch ends',
    dawn: 'at dawn',
    daily: 'once a day',
    'day-end': 'as the day ends',
    lost: 'on getting lost',
    activity: `when ordered, taking ${duration(minutes)}`,
  }[when];
}

/** By the path of each list of blocks, what reads one of them back. */
export function readersFor(rules: RuleSet, legend: Legend): Record<string, (block: never) => string> {
  const { paces, classes, characters } = rules;
  const labels = new Map(factsOf(rules).map((fact) => [fact.id, factText(fact)]));
  const terrains = new Map(terrainsOf(legend).map(({ id, name }) => [id, name]));
  const land = (ids: string[]) => listOf(ids.map((id) => lowered(terrains.get(id) ?? nameIn(classes, id))));
  const anyOf = (entries: readonly string[]) =>
    either.format(entries.flatMap(alternativesIn).map((id) => labels.get(id) ?? id));
  const conditions = (block: Conditions) =>
    clauses(
      block.if.length &&
        `if ${block.if.map((entry) => anyOf([entry])).join(block.if.some((entry) => entry.includes('|')) ? ', and if ' : ' and ')}`,
      block.unless.length && `unless ${anyOf(block.unless)}`,
    );
  const topPace = (id: string) => id && `no faster than ${lowered(nameIn(paces, id))}`;
  const bonus = (each: Bonus) => `${signed(each.value)} ${conditions(each) || `for ${lowered(each.name)}`}`;

  function check({ dice, under, hits, stat, target, targets, rise, bonuses, best, worst }: Check): string {
    const own = stat && nameIn(characters.stats, stat);
    const goal = Object.keys(targets).length ? 'the terrain’s target' : numeral(target);
    const sum = own && under ? (goal === '0' ? own : `${goal} + ${own}`) : goal;
    return clauses(
      hits
        ? `rolls ${dice}${own && ` + ${own} more dice`} for hits of ${hits} or more, needing ${sum}`
        : under
          ? `rolls ${dice} at or under ${sum}`
          : `rolls ${dice}${own && ` + ${own}`} against ${sum}`,
      rise && `${signed(rise)} each time`,
      ...bonuses.map(bonus),
      best.length && `the better of two if ${anyOf(best)}`,
      worst.length && `the worse of two if ${anyOf(worst)}`,
    );
  }

  function levels([id, count]: [string, number]): string {
    const name = nameIn(characters.tracks, id);
    if (characters.tracks[id]?.most === 1) return count > 0 ? name : `no longer ${name}`;
    return `${signed(count)} ${name}`;
  }

  const outcome = (each: Outcome) =>
    clauses(
      each.text && `“${each.text.replace(/\.$/, '').replaceAll('{who}', 'So-and-so')}”`,
      ...Object.entries(each.tracks).map(levels),
      each.until && `until ${anyOf([each.until])}`,
      ...Object.entries(each.supplies).map(
        ([supply, dice]) => `${dice}${each.plus && ` + ${nameIn(characters.stats, each.plus)}`} ${supply}`,
      ),
      each.speed !== 1 && `speed ${times(each.speed)} until dawn`,
      each.sails !== 1 && `sails ${times(each.sails)} until dawn`,
      each.delay && `a delay of ${duration(each.delay)}`,
      each.veer && 'the party is lost',
      each.bearings && 'bearings return',
      each.reroll && 'the weather is rolled again',
      each.encounter && 'an encounter',
      each.choice.length
        ? `a choice of ${either.format(each.choice.map(({ label }) => `“${label}”`))}`
        : each.stop && 'the clock stops',
    ) || 'nothing';

  function trigger(block: Trigger): string {
    const { who, table, effect, pass, fail } = block;
    const subject = { party: 'the party', guide: 'the guide', each: 'each character' }[who];
    const onTable =
      table &&
      clauses(
        `${table.dice}${table.stat && ` + ${nameIn(characters.stats, table.stat)}`} on a table of ${counted(table.rows.length, 'row')}`,
        ...table.bonuses.map(bonus),
      );
    const follows = (result: 'pass' | 'fail', own: Outcome | null) =>
      clauses(own && outcome(own), table?.after === result && onTable);
    const [passed, failed] = [follows('pass', pass), follows('fail', fail)];
    const acts = present([
      effect && `${who === 'party' ? '' : `for ${subject}, `}${outcome(effect)}`,
      block.check && `${subject} ${check(block.check)}`,
      table?.after === 'always' && onTable,
    ]);
    const when = clauses(
      occasionText(block),
      conditions(block),
      block.after > 1 && `after ${block.after} ${IN_A_ROW[block.when] ?? 'times'} in a row`,
    );
    return sentences(
      `${when}: ${acts.join('; ') || 'nothing yet'}`,
      passed && `on a pass: ${passed}`,
      failed && `on a failure: ${failed}`,
      block.secret && 'players read nothing of it',
    );
  }

  function mode(block: Mode): string {
    const { miles, speed, goes, fullSpeed, roadOnly, seasons, rowed, fodder } = block;
    const far = miles
      ? `${numeral(miles * speed)} miles a day`
      : `the slowest character’s pace${speed === 1 ? '' : ` ${times(speed)}`}`;
    const where = goes.includes('air')
      ? ' through the air'
      : goes.join() === 'land'
        ? ''
        : ` on ${listOf(goes.map((each) => MEDIUM_TEXT[each]))}`;
    return sentences(
      clauses(
        far + where,
        block.allDay && 'day and night',
        block.sails && 'under sail',
        rowed && `or ${numeral(rowed)} rowed`,
      ),
      clauses(
        fullSpeed.length && `at full speed in ${land(fullSpeed)}`,
        seasons.length && `${fullSpeed.length ? 'elsewhere ' : ''}only in ${listOf(seasons)}`,
      ),
      roadOnly.length && `only by road in ${land(roadOnly)}`,
      block.holdsMounts && 'takes mounts aboard',
      rules.supplies.on && fodder && `eats ${numeral(fodder)} fodder a day`,
    );
  }

  const terrainClass = (block: TerrainClass) =>
    sentences(
      `${land(block.terrains) || 'no terrain yet'}: ${clauses(
        block.speed === 1
          ? !block.topPace && !block.minutes && 'full speed'
          : block.speed
            ? `speed ${times(block.speed)}`
            : 'impassable',
        block.minutes && `${duration(block.minutes)} more`,
        topPace(block.topPace),
        rules.lost.on && (block.lost ? !rules.lost.check && `lost on ${block.lost} in 6` : 'never lost'),
      )}`,
    );

  const modifier = (block: StepModifier) =>
    sentences(
      `${conditions(block) || 'on every step'}: ${
        clauses(
          block.speed !== 1 && (block.speed ? `speed ${times(block.speed)}` : 'the step is barred'),
          block.takes && `the step takes ${duration(block.takes)}`,
          block.minutes && `${duration(block.minutes)} more`,
          block.shift &&
            `terrain is ${counted(Math.abs(block.shift), 'class', 'classes')} ${block.shift > 0 ? 'harder' : 'easier'}`,
          block.mostMiles && `at most ${numeral(block.mostMiles)} miles a day`,
          topPace(block.topPace),
        ) || 'nothing yet'
      }`,
    );

  function track({ most, text, rolls, stats, levels, warnAt, downAt, deathAt, rest }: Track): string {
    const each = listOf(
      present([
        rolls && `${signed(rolls)} on checks`,
        ...Object.entries(stats).map(([id, value]) => `${signed(value)} ${nameIn(characters.stats, id)}`),
      ]),
    );
    const lifts = rest && (most === 1 ? 'it' : counted(rest.levels, 'level'));
    return sentences(
      clauses(
        most > 1 ? `${most} levels` : 'on or off',
        each && `${most > 1 ? 'each' : 'with'} ${each}`,
        levels.length && 'with effects by level',
      ),
      text,
      most > 1 && warnAt && `the clock stops from level ${warnAt}`,
      downAt && (most > 1 ? `no walking from level ${downAt}` : 'the character cannot walk'),
      deathAt && (most > 1 ? `death at level ${deathAt}` : 'it is death'),
      rest ? clauses(`a rest of ${duration(rest.minutes)} lifts ${lifts}`, conditions(rest)) : 'no rest lifts it',
    );
  }

  return {
    'rules.modes': mode,
    'rules.paces': ({ speed, note }: RuleSet['paces'][string]) =>
      sentences(speed === 1 ? 'full speed' : `speed ${times(speed)}`, note),
    'rules.classes': terrainClass,
    'rules.modifiers': modifier,
    'rules.characters.stats': ({ usual, bonus, movement }: (typeof characters.stats)[string]) =>
      sentences(
        `a ${bonus ? 'bonus' : 'number'}, usually ${numeral(usual)}`,
        movement && 'at 0 the character cannot walk',
      ),
    'rules.characters.marks': () => 'A tick on the sheet.',
    'rules.characters.tracks': track,
    'rules.triggers.list': trigger,
  };
}
