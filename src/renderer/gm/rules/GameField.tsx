import { GAME_IDS, STANDARD_GAME, chosenGame, type GameChoice } from '../../../core/campaign/games';
import { Choice, Field } from '../../ui/fields';
import { ask } from '../service';

/** Chooses a game that comes with Coldtrail, or reads one from a file. */
export function GameField({
  game = STANDARD_GAME,
  onChange,
}: {
  game: GameChoice | undefined;
  onChange(game: GameChoice): void;
}) {
  const games = typeof game === 'string' ? GAME_IDS : [...GAME_IDS, game];
  const options = games.map((each) => [each, chosenGame(each).rules.game.name] as const);
  async function choose(choice: GameChoice | null) {
    const chosen = choice ?? (await ask('import-rules'))?.value;
    if (chosen) onChange(chosen);
  }
  return (
    <Field label="Game" help={chosenGame(game).rules.game.summary}>
      <Choice<GameChoice | null> value={game} options={[...options, [null, 'From a file…']]} onChange={choose} />
    </Field>
  );
}
