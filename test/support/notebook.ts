import { hex, newGame } from './campaign';

/** Gives the new page's id. */
export function addPage(game, page) {
  game.run({ type: 'add-page', kind: 'note', ...page });
  return game.campaign.keys('page').at(-1);
}

/** A mill at 0303, its miller, her faction, and a rumour that points at the mill. */
export function withNotebook(game = newGame()) {
  game.run({ type: 'key', hex: hex(2, 2), name: 'Mill', notes: 'Kept by [[Ida]].' });
  const ida = addPage(game, {
    kind: 'person',
    title: 'Ida',
    playerNotes: 'A miller at [[Mill]].',
    notes: 'One of [[The Owls]].',
  });
  const owls = addPage(game, { kind: 'faction', title: 'The Owls', notes: 'Smugglers.' });
  const rumour = addPage(game, {
    kind: 'rumour',
    title: 'Gold',
    playerNotes: '[[Ida]] hides gold under [[0303|a wheel]].',
    notes: 'False.',
    marks: { map: '1', hex: hex(2, 2) },
  });
  return { game, ida, owls, rumour };
}
