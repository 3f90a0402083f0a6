import type { EncounterRules } from '../rules/encounters/settings';
import { HIGH_ICE } from './climate';

/** An entry opens with what is seen, which may reach the players' journal. What the GM knows comes after. */
const table = (name: string, ...entries: string[]) => ({
  name,
  dice: `1d${entries.length}`,
  entries: entries.map((entry, index) => `${index + 1}: ${entry}`).join('\n'),
});

const TERRAINS_OF = {
  Woods: ['forest', 'taiga'],
  Heights: ['hills', 'uplands', 'mountains'],
  Marshes: ['swamp', 'fen', 'marsh'],
  Steppe: ['steppe'],
  Tundra: ['tundra'],
  Waters: ['sea', 'lake'],
};

/** Ready for a GM who switches the checks on. */
export const ENCOUNTERS: Pick<EncounterRules, 'checks' | 'tables'> = {
  checks: [
    { terrain: null, climate: null, region: null, chance: 1, table: 'Wilds' },
    { terrain: null, climate: HIGH_ICE.id, region: null, chance: 2, table: 'Ice' },
    ...Object.entries(TERRAINS_OF).flatMap(([name, terrains]) =>
      terrains.map((terrain) => ({ terrain, climate: null, region: null, chance: 1, table: name })),
    ),
  ],
  tables: [
    {
      name: 'Wilds',
      dice: '2d6',
      entries: [
        '2: [Afterwalkers]',
        '3: A bear, late to its den and blaming everyone',
        '4-5: 2d4 wolves, keeping pace. They are going south, and want only company',
        '6-8: [Travellers]',
        '9: 2d6 reapers, cutting frozen barley by the armful. It rings as it falls',
        '10: 1d4+1 goblins in enormous boots. They are from Barefoot Hollow, and cannot run',
        '11: 1d4+1 riders, admiring a haystack. They are scouts of the Three Clans',
        '12: A cairn, freshly opened. The stones were pushed from inside',
      ].join('\n'),
    },
    table(
      'Travellers',
      'A carter with a lame ox. He hauled a grey stone for Corvin Tace, and the ox has not been right since',
      '1d4+1 pilgrims, off their way. Each has a petition for the Still Wheel, and all are ill worded',
      '2d4 trappers with furs to sell. Every hare turned white in one night',
      '1d3+1 bailiffs with a handcart. They are seizing firewood for the Worshipful Carters',
      'A nun with a bundle of chair legs. She is gathering fuel for Ember House, and asks if that staff is spoken for',
      '2d4 villagers, carrying a bed with their grandmother in it. They have paid for berths at Saltmouth',
    ),
    table(
      'Afterwalkers',
      'A pale pedlar. This Afterwalker asks to share the fire, and by morning it is out',
      'A pale monk. He is the double of Brother Tavish, and offers good silver for a small job at the Third Nail',
      '1d3+1 pilgrims, walking in step. They are Afterwalkers, and ask the way to Ember House',
      'A trapper, running. An hour behind comes the same trapper, walking. Each says that the other is the Afterwalker',
    ),
    table(
      'Woods',
      '1d4+1 goblins, up a tree. They are fishing for boots, and will lead a good loser to Barefoot Hollow',
      '2d4 wolves, who smell each traveller in turn and then stand aside. They are bound for Pitchwick',
      '1d4+1 woodcutters, felling in a hurry. The Worshipful Carters have bought every tree, and will fine anyone who burns a twig',
      'An elk with its antlers cased in ice. It is too tired to lift its head, and too frightened to be helped',
      'A trail of grey dust. No fire will light on it, and it leads back to the Sawpit',
      'A boar, furious. The ground is too hard to root in, and it can smell the rations',
      '[Travellers]',
      '[Afterwalkers]',
    ),
    table(
      'Heights',
      '1d4+1 dwarves with a measuring chain. They are from Blackseam, and make the glacier nearer every time',
      '3d6 goats, coming down. Their goatherd follows, and advises the party to do the same',
      'An ogress with a covered basin. She is looking for her son Dunt, and only ever meant the washing pole',
      'A knocking underfoot. It stops when the party stops, and is travelling toward Blackseam',
      'A monk with a shovel. He is from Widow’s Stair, and asks everyone to breathe out before he comes closer',
      '[Afterwalkers]',
    ),
    table(
      'Marshes',
      '1d3+1 ghouls in vestments, in procession. They are from the Sunk Bell, and taking a collection',
      'A bell, tolling far off. It is the Sunk Bell, and there will be snow within the hour',
      '1d4+1 fishers, chopping eels out of the ice. They are from Eelgate, and know all about the three coats of Corvin Tace',
      'A heron, frozen in by the feet. If it is freed, Old Pell somehow knows, and asks no tea',
      'A thief, grey in the face and clutching one candlestick. She is the last of the third party, and has been bitten',
      'A crust of ice over deep mud. It bears the first two who cross',
    ),
    table(
      'Steppe',
      '2d4 riders of the Bay clan. They offer a race, and are insulted by either result',
      '2d4 riders of the Dun clan. They are hunting a horse thief, and will make do with anyone who has a horse',
      'A girl with a string of thin ponies. She is of the Piebald clan, and would swap one for its weight in hay',
      '4d6 horses, all facing north and trembling',
      'A hoofprint as wide as a threshing floor. It has chalk in it, and points away from the Grey Mare',
      '[Travellers]',
    ),
    table(
      'Tundra',
      '3d6 reindeer, thin as hurdles. They have strayed from Antler Shrine, where they would buy a warm welcome',
      '1d4+1 herders with a sledge. They will guide anyone who promises to speak for them to the Three Clans',
      'One sung note on the wind, which never stops for breath. It comes from the Cold Choir',
      'A white bear, a long way south of where it should be. It finds the weather delightful',
      '2d4 wolves, starving. These are the ones that would not leave',
      '[Afterwalkers]',
    ),
    table(
      'Waters',
      '2d6 seals, leaving. They look back at the party with pity',
      '1d3+1 fishers, rowing hard. The ice is making behind them as fast as a man walks',
      'A floe with a lantern on it, moving against the wind. An Afterwalker is lying flat behind the lantern',
      '1d4+1 smugglers with a cargo of firewood. They take the party for the Worshipful Carters',
      'A skin of new ice, sharp enough to open a seam',
      'A swan, frozen in and in no mood to be rescued',
    ),
    table(
      'Ice',
      'A crevasse under new snow. Someone at the bottom asks courteously to be helped out, and holds up a left hand',
      '1d4+1 white wolves. They herd travellers toward the Still Wheel, and bite only those who turn back',
      'A sledge, loaded and abandoned. Two sets of tracks leave it, made by the same boots',
      '1d4+1 dead quarrymen, each in one mitten. They have come from the Drawn Nail to look for more rope',
      'A groan from below, and the whole ice moves a yard south',
      '[Afterwalkers]',
    ),
  ],
};
