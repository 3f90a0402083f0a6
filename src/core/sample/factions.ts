import type { SamplePage } from './page';

export const FACTIONS: SamplePage[] = [
  {
    title: 'The Worshipful Carters',
    playerNotes:
      'The guild that runs the Salt Road. Its members wear a brass wheel on the hat, and can tell you what anything weighs and what you owe for it.',
    notes: [
      '**Holds** [[Tallow Cross]], [[Saltmouth]], [[Eelgate]] and [[Pitchwick]], mostly by mortgage.',
      '**Wants** [[Ember House]], since a fire that never goes out could be sold by the potful, and the tolls of the [[Horse Fair]].',
      '**Next** it doubles the price of firewood, and offers [[Mother Ysolt]] a loan. Its wagons carried all three pieces of the Nail, and it will carry them back free sooner than have that known. It pays well for its driver, who went missing at [[Carter’s Rest]].',
    ],
  },
  {
    title: 'The Hearthkeepers',
    playerNotes:
      'Nuns, monks and hermits in scorched grey, who keep a fire laid wherever a traveller might need one. Their blessing is “Shut the door.”',
    notes: [
      '**Holds** [[Ember House]], [[Widow’s Stair]], [[Mitten Shrine]] and [[Heron Shrine]].',
      '**Wants** [[The Cold Choir]] back, and the woodstacks of [[Pitchwick]], for which it cannot pay.',
      '**Next** [[Mother Ysolt]] sends two novices north with the fire, if no one better has come by day 10. They will not get there. The order shelters anyone who knocks and has no rule for turning a guest away, as [[The Afterwalkers]] have noticed.',
    ],
  },
  {
    title: 'The Three Clans',
    playerNotes:
      'The Bay, the Dun and the Piebald: riders of the eastern steppe, who agree on nothing except that walking is a kind of illness.',
    notes: [
      '**Holds** the [[Horse Fair]], [[The Grey Mare]] and [[Lark Shrine]].',
      '**Wants** [[Eelgate]] and its hay meadows, because the grass is dying from the north and there are four thousand horses to feed.',
      '**Next** it refuses grazing to the herders at [[Antler Shrine]], and sends scouts to count the haystacks. [[Aunt Saule]] can hold the young riders until day 30. Hay from [[The Worshipful Carters]] would buy peace, and the point of the Nail with it, if anyone could get both sides into one tent.',
    ],
  },
  {
    title: 'The Afterwalkers',
    playerNotes:
      'Carters’ talk for travellers who are seen on the road a day after they have passed. They are said to be pale, civil, and very keen to be asked in.',
    notes: [
      '**Holds** [[The Still Wheel]], [[The Drawn Nail]] and [[The Cold Choir]].',
      '**Wants** [[Widow’s Stair]], where seven of them are locked in the cellar, and then [[Ember House]], to put it out.',
      '**Next** one joins the party on the road, and offers to carry the fire. They are the doubles of all who ever petitioned [[Winter’s envoy]], waking now that the first of them, the double of [[Brother Tavish]], has opened the way. They are left-handed, and their breath does not smoke. Each carries a pinch of dust from [[The Sawpit]], and honestly believes that it is the real one.',
    ],
  },
];
