import { expect, test } from './support/app';

/** Starts a campaign in which the table rolls these kinds of dice. */
async function begin(gm, plan, members, rolls) {
  await gm.newCampaign(plan);
  await gm.settings();
  await gm.tableDice(...rolls);
  await gm.confirm('Save');
  for (const member of members) await gm.addMember(member);
  await gm.click('Play');
}

const NO_ENCOUNTER = [/encounter/i, 6];

const answer = (gm, label) => gm.button(label, gm.prompt).click();

async function expectJournal(gm, name, lines) {
  const journal = await gm.exportJournal(name);
  let from = 0;
  for (const line of lines) {
    expect(journal.slice(from)).toContain(line);
    from = journal.indexOf(line, from);
  }
  return journal;
}

test('three days of B/X, of 5e and of Mausritter, each with its own roster, prompts and journal', async ({ app }) => {
  test.slow();
  const gm = await app.start();

  await test.step('B/X', async () => {
    await begin(
      gm,
      { Name: 'Old', Game: 'B/X' },
      [{ Name: 'Ada', Movement: 120 }],
      ['Getting lost', 'Hunting', 'Encounters'],
    );
    await gm.map.drag('0705 0605 0505 0405 0305 0205');
    await gm.roll(['getting lost', 6], NO_ENCOUNTER);
    await expect(gm.prompt).toContainText('A forced march goes on for up to 4 h. It means being spent');
    await answer(gm, 'Forced march');
    await expect(gm.member('Ada')).toContainText('spent (needs a full day’s rest)');
    await expect(gm.button('Shelter', gm.prompt)).toHaveCount(0);
    await answer(gm, 'Camp until dawn');
    await expect(gm.prompt).toContainText('Ada is spent');
    await answer(gm, 'Rest until fit');
    await gm.roll(NO_ENCOUNTER);
    await expect(gm.clock).toContainText('Day 3');
    await gm.click('Hunting');
    await answer(gm, 'Begin');
    await gm.roll(NO_ENCOUNTER, ['Hunting', 1]);
    await expect(gm.prompt).toContainText('The hunters come upon game.');
    await answer(gm, 'Noted');
    await answer(gm, 'Camp until dawn');
    await expect(gm.clock).toContainText('Day 4');
    const journal = await expectJournal(gm, 'bx.md', [
      'lost on 1 in 6 = plains 1; the d6 shows 6',
      'Forced march: Ada is spent.',
      'The party camps until dawn at 0205 (plains).',
      'After a rest, Ada is no longer spent.',
      '## Day 3',
      'The party spends 8 h hunting.',
      'the hunters come upon game.',
      'Open Game License',
    ]);
    expect(journal).not.toMatch(/in the open|hypothermia/);
    await gm.menu('Close campaign');
  });

  await test.step('5e', async () => {
    const ada = { Name: 'Ada', Survival: 3, Exhaustion: 0, 'Navigates for the party': true };
    await begin(gm, { Name: 'Fifth', Game: '5e' }, [ada, { Name: 'Brann', Exhaustion: 2 }], ['Navigating', 'Saves']);
    await expect(gm.member('Brann')).toContainText('exhaustion 2 (−4 to rolls, Speed −10)');
    await gm.map.drag('0705 0605 0505 0405 0305 0205');
    await expect(gm.prompt).toContainText('Target 5; +3 Survival');
    await gm.roll(['Ada’s check to keep the way', 10]);
    await expect(gm.prompt).toContainText('every hour, each character rolls d20 + Constitution save, needing 11');
    await answer(gm, 'Forced march');
    await gm.roll(['Long hours, for Ada', 15], ['Long hours, for Brann', 12]);
    await expect(gm.prompt).toContainText('Brann is at exhaustion 3');
    await expect(gm.prompt.locator('[data-usual]')).toContainText('Camp until dawn');
    await answer(gm, 'Camp until dawn');
    await expect(gm.clock).toContainText('Day 2');
    await gm.click('Stay');
    await answer(gm, 'Until fit');
    await answer(gm, 'Rest');
    await expect(gm.clock).toContainText('Day 4');
    await expectJournal(gm, '5e.md', [
      'Ada’s d20 shows 10 + 3 (Survival) = 13, needing 5 for the plains',
      'Long hours: 2 saves, 1 failed. Brann is at exhaustion 3.',
      'd20 shows 12 − 4 (exhaustion) = 8, needing 11',
      'After a rest, Brann is down to exhaustion 2.',
      'Brann is fit again.',
      'Wizards of the Coast',
    ]);
    await gm.menu('Close campaign');
  });

  await test.step('Mausritter', async () => {
    await begin(
      gm,
      { Name: 'Mice', Game: 'Mausritter' },
      [{ Name: 'Pip', STR: 8 }],
      ['Weather', 'Saves', 'Encounters'],
    );
    await answer(gm, 'Roll the first dawn');
    await gm.roll(['weather', 2], NO_ENCOUNTER);
    await expect(gm.clock).toContainText('Morning watch');
    await gm.map.drag('0705 0605');
    await expect(gm.prompt).toContainText('8 or under');
    await gm.roll(['Poor weather, for Pip', 9]);
    await expect(gm.clock).toContainText('Afternoon watch');
    await expect(gm.prompt).toContainText('2 watches of walking left today');
    for (const day of [2, 3, 4]) {
      if (day === 3) {
        await gm.map.drag('0605 0505 0405');
        await gm.roll(NO_ENCOUNTER);
        await expect(gm.clock).toContainText('Evening watch');
      }
      if (day === 4) {
        await gm.click('Foraging');
        await answer(gm, 'Begin');
        await expect(gm.clock).toContainText('Afternoon watch');
      }
      await gm.click('Camp');
      await answer(gm, 'Camp until dawn');
      await gm.roll(...(day === 3 ? [] : [NO_ENCOUNTER]), ['weather', 12], NO_ENCOUNTER);
      await expect(gm.clock).toContainText(`Day ${day}`);
    }
    await expectJournal(gm, 'mice.md', [
      '### Morning watch',
      'Poor weather: Pip fails, and is exhausted.',
      '1 watch at 3 miles a day',
      'After a rest, Pip is no longer exhausted.',
      '## Day 2',
      'to 0405 (plains)',
      '## Day 3',
      'The party spends 1 watch foraging.',
      'Losing Games',
    ]);
  });
});
