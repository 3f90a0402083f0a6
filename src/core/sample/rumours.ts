export interface Rumour {
  title: string;
  /** The name of the town where it is told. */
  heardAt: string;
  /** The name of the place that it points at. */
  about: string;
  /** On foot from the town. Even a false rumour has this right. */
  way: string;
  words: string;
  isTrue: boolean;
  truth: string;
}

export const RUMOURS: Rumour[] = [
  {
    title: 'The quarrymen’s mittens',
    heardAt: 'Tallow Cross',
    about: 'Mitten Shrine',
    way: 'half a day to the north',
    words:
      'My Wat went north on a lifting job, and hung his mitten at the hut like a good boy. It’s still there. They say he’s run off with some girl. In one mitten?',
    isTrue: true,
    truth:
      'Wat is one of the eleven at [[The Drawn Nail]]. His mother knitted for the whole gang, and can put a name to every mitten.',
  },
  {
    title: 'Sawing by night',
    heardAt: 'Tallow Cross',
    about: 'The Sawpit',
    way: 'a day to the north-east',
    words:
      'Nine nights running I heard sawing, out in the brambles where nobody lives. And whatever they were sawing, it was singing.',
    isTrue: true,
    truth:
      'That was [[Corvin Tace]] cutting up the Nail. The teller, a poacher, got the dust on his coat and has not been able to light his pipe since.',
  },
  {
    title: 'Boot thieves',
    heardAt: 'Tallow Cross',
    about: 'Barefoot Hollow',
    way: 'a day to the north-west',
    words:
      'Left my purse, left my knife, left the cheese. Took my boots, off my feet, and tucked the blanket back round after. I tracked them as far as a man can in socks.',
    isTrue: true,
    truth:
      'The goblins feel the ice coming up through the ground, and can point to where it is worst. [[The Worshipful Carters]] would pay for their prisoner.',
  },
  {
    title: 'The warm house',
    heardAt: 'Tallow Cross',
    about: 'Ember House',
    way: 'a day and a half to the north-west',
    words:
      'The sisters in the wood have a fire that’s stood up straight since the world was young. I took them their candles last week, and it’s lying over like a dog that’s heard something.',
    isTrue: true,
    truth: 'It leans toward [[The Drawn Nail]]. [[Mother Ysolt]] has been waiting since midsummer for someone to ask.',
  },
  {
    title: 'The wolves’ doing',
    heardAt: 'Tallow Cross',
    about: 'Pitchwick',
    way: 'a day to the north',
    words:
      'It’s wolves that bring the frost. They carry it in their coats. There’s a witch-girl at the tar kilns calls them in, and we’ll have no thaw until the last one’s skinned.',
    isTrue: false,
    truth:
      'The wolves are running from the frost, and are all that keeps [[The Afterwalkers]] from the kilns. The girl is [[Linnet Tarr]]. The teller sells furs.',
  },
  {
    title: 'Silver for the taking',
    heardAt: 'Eelgate',
    about: 'The Sunk Bell',
    way: 'a day and a half to the south',
    words:
      'There’s a drowned church with all its plate still in the tower, and nothing to guard it but frogs. Three lots have gone for it, and did so well that they never troubled to come back.',
    isTrue: false,
    truth:
      'The silver is there, and so are six ghouls and what is left of the three lots. [[Old Pell]] knows how to get past.',
  },
  {
    title: 'A prize that keeps',
    heardAt: 'Eelgate',
    about: 'Horse Fair',
    way: 'a day and a half to the east',
    words:
      'The horse people are racing for a rock this year. You may laugh, but I saw a sheep laid on it at noon, and within the hour you could have driven it in with a mallet.',
    isTrue: true,
    truth: 'It is the point of the Nail, and [[Aunt Saule]] would be glad to see it go to a stranger.',
  },
  {
    title: 'The man who came down twice',
    heardAt: 'Eelgate',
    about: 'Widow’s Stair',
    way: 'three days to the north',
    words:
      'My cousin came down from the ice and had his supper at the hospice. Next night he came down again and wanted another. The brother kept one of him and sent us the other, and we do hope he chose right.',
    isTrue: true,
    truth:
      '[[Brother Tavish]] chose wrong. The cousin is in the cellar, and one of [[The Afterwalkers]] is mending nets next door to [[Corvin Tace]].',
  },
  {
    title: 'The thirteenth oar',
    heardAt: 'Saltmouth',
    about: 'The Oarsmen',
    way: 'four days to the north',
    words:
      'There’s a stone crew above the fjord that’s one man short. Row a night with them and they’ll tell you where anything is. My gran found her thimble that way. Couldn’t use it for a month.',
    isTrue: true,
    truth:
      'They answer one question a night, and have no sense of what matters. Asked for the thief, they give two bearings: [[Corvin Tace]], and the double of [[Brother Tavish]].',
  },
  {
    title: 'The hammers have stopped',
    heardAt: 'Saltmouth',
    about: 'Blackseam',
    way: 'two and a half days to the north-east',
    words:
      'No iron from the dwarves this month, and do you know why? They dug up winter, that’s why, and now they’ve all run off and left the door open.',
    isTrue: false,
    truth:
      'The dwarves are all at home, did not cause the frost, and are tired of hearing that they did. [[Hedra Voll]] has stopped the hammers so that she can listen.',
  },
  {
    title: 'Grass on one side',
    heardAt: 'Saltmouth',
    about: 'First Nail',
    way: 'two and a half days to the north',
    words:
      'I winter my goats by a big grey pillar where the snow stops dead. Put your ear to it and it hums, lovely, four notes. Only this year it’s three, and the goats won’t settle.',
    isTrue: true,
    truth: 'The missing note is [[The Drawn Nail]]. Whoever follows the line east comes to it, by way of [[Dunt]].',
  },
];
