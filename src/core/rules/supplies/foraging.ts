import { rollAgainst, type RollType } from '../../base/dice';
import { rollExpression } from '../../base/dice-expression';
import { Refusal } from '../../base/refusal';
import { clamp, sumOf, termsOf, termsText, type Term } from '../../base/terms';
import { RANGING } from '../../engine/activity';
import { startOrder } from '../../engine/clock';
import { walkers } from '../../engine/fitness';
import { spendTime } from '../../engine/halt';
import type { Party } from '../../engine/party';
import type { Game, Trek } from '../../engine/trek';
import type { Terrain } from '../../world/legend';
import { guidingRanger } from '../navigation/state';
import { logSupplies, shareOut } from './rations';
import { MOST_SUPPLIES } from './state';

export const FORAGE_DIE: RollType = { kind: 'forage', title: 'Foraging', sides: 6 };

export const FORAGED = ['food', 'water', 'wood'] as const;

/** The chance in 6 of finding a supply. A ranger cannot find what the land does not have. */
export function forageTerms(game: Game, party: Party, terrain: Terrain, supply: (typeof FORAGED)[number]): Term[] {
  const helps = terrain[supply] > 0 && guidingRanger(game, party) !== undefined;
  return [
    { label: terrain.name.toLowerCase(), value: terrain[supply] },
    ...termsOf([helps && 'ranger', game.rules.supplies.ranger]),
  ];
}

function gather(trek: Trek): void {
  const { party, dice, game } = trek;
  for (const supply of FORAGED) {
    const terms = forageTerms(game, party, trek.here.terrain, supply);
    const die = rollAgainst(dice, FORAGE_DIE, `Foraging for ${supply}`, () => ({
      most: sumOf(terms),
      working: termsText(terms),
      outcomes: ['found', 'nothing'],
    }));
    const find =
      die <= sumOf(terms) && rollExpression(dice, FORAGE_DIE, `The ${supply} found`, game.rules.supplies.finds[supply]);
    const found = find ? clamp(find.total, 0, Math.floor(MOST_SUPPLIES - party.supplies[supply])) : 0;
    party.supplies[supply] += found;
    trek.log('foraged', { supply, die, terms, found, working: find ? find.working : null });
  }
  shareOut(trek);
  logSupplies(trek, 'forage');
}

export function forage(trek: Trek): void {
  if (!trek.rules.supplies.forages) throw new Refusal('invalid', 'This game has no foraging by terrain.');
  if (!walkers(trek.game, trek.party).length) throw new Refusal('invalid', 'No one in the party can forage.');
  const minutes = trek.rules.supplies.forageMinutes;
  startOrder(trek);
  trek.log('forage', { minutes });
  spendTime(trek, RANGING, minutes, () => gather(trek));
}
