import type { SamplePage } from './page';

export const PEOPLE: SamplePage[] = [
  {
    title: 'Odda Marrin',
    playerNotes:
      'The reeve: a broad, brisk woman with flour in her eyebrows. She finishes other people’s sentences, usually with a lower figure.',
    notes: [
      '**Wants** the cause of the frost to be anything but her mill. She pledged the winter grain of [[Tallow Cross]] to [[The Worshipful Carters]] to build it.',
      'Its stone, from [[Corvin Tace]], is the head of the Nail, and turns because it is trying to screw itself back into the ground. She has half guessed, and offered the reward in the hope of being proved wrong. Accused in public, she denies it to the last. Told in private, she weeps for a minute and then asks what size of wagon they need.',
    ],
  },
  {
    title: 'Mother Ysolt',
    playerNotes:
      'A tiny old nun with no eyebrows, who rearranges the coals by hand. She asks whether you have eaten, and does not believe the answer.',
    notes: [
      '**Wants** someone to carry fire from [[Ember House]] to [[The Cold Choir]]. She was sent with it herself, fifty years ago, and stopped a night at [[Lark Shrine]] because the water was so pleasant. The monks’ hearth went out that night.',
      'She leads [[The Hearthkeepers]], and can tell the party all that it takes to mend a Nail. The wood is running out: the sisters have burned the pews, and are eyeing the stairs.',
    ],
  },
  {
    title: 'Corvin Tace',
    playerNotes:
      'A dealer in stone at [[Eelgate]], somewhere inside three coats. His tea skins over with ice while he talks, and he stirs it briskly and goes on.',
    notes: [
      '**Wants** to be warm, and after that to be blameless. He will trade [[A leaf from a ledger|his ledger]] for an escort to [[Ember House]], and complain the whole way.',
      'A pale monk paid him to pull up the Nail, and he did not ask why. The cold is in the coins, which he wears in a belt next to his skin. He would thaw in an hour if he gave them to the families of the eleven men at [[The Drawn Nail]]. He has thought of this, and is trying blankets first.',
    ],
  },
  {
    title: 'Captain Skerry',
    playerNotes:
      'Mistress of the last ship in [[Saltmouth]]. She is long, grey and quiet, and looks at the sky over your shoulder whenever you speak.',
    notes: [
      '**Wants** [[Gannet Light]] burning before day 12, since she cannot clear the reef without it. Its keeper is her brother, and they have not spoken since the will was read.',
      'Her ballast is the shank of the Nail. The light that answers from the sea is a berg with one of [[The Afterwalkers]] on it, steering for that stone. Once the shank is ashore the berg grounds, and her brother unbars his door. She has sold sixty berths, to [[The Worshipful Carters]] and their furniture, and has forty.',
    ],
  },
  {
    title: 'Old Pell',
    playerNotes:
      'A hermit with a heron’s legs and a heron’s stare. He has one cup, which the guest gets, and he watches every mouthful.',
    notes: [
      '**Wants** the bell at [[The Sunk Bell]] silenced. He was its sexton, and it was he who stole the clapper from [[The Cold Choir]], to give his parish the finer note. The church sank within the year.',
      'The ghouls were his vicar and choir, and still stop whatever they are doing to make the responses at evensong. He tells this only to a party that asks what became of the other three. Their packs are under the boat at [[Heron Shrine]], neatly labelled.',
    ],
  },
  {
    title: 'Linnet Tarr',
    playerNotes:
      'A tar-burner’s daughter of fifteen, black to the elbows. There is grey hair all over her skirt, and she does not own a dog.',
    notes: [
      '**Wants** her father’s bounty on wolves called off at [[Pitchwick]]. She outbids him with money from his own strongbox.',
      'The wolves know [[The Afterwalkers]] by their having no smell, and sit round the kilns facing outward. Three times they have turned back something that looked like a neighbour. If she is helped, an old she-wolf named Grizzle follows the party, and will not lie down while a double is in the camp.',
    ],
  },
  {
    title: 'Hedra Voll',
    playerNotes:
      'A dwarven forge-mistress, deaf from the hammers. She takes your weapon without asking, sights along it, and hands it back with her condolences.',
    notes: [
      '**Wants** the lowest gallery of [[Blackseam]] cleared, and will then band the Nail for nothing. It takes three days.',
      'The knocking is in the miners’ own code, and spells the name of her husband, who was lost down there nine years ago. She has told no one that she knocks back. It is a thing of [[Winter’s envoy]], wearing what it found, and each night it asks her to let the forge cool a little. Her surveyor is overdue from the [[Second Nail]].',
    ],
  },
  {
    title: 'Dunt',
    playerNotes:
      'An ogre, once fat. He speaks slowly and politely, over his shoulder, and asks whether you are going to finish that mule.',
    notes: [
      '**Wants** dinner, and someone to take a turn at the [[Third Nail]] while he eats it. He has been leaning since midsummer. It really is helping.',
      'He saw the quarry gang run south with the stone, and later walk back to [[The Drawn Nail]] behind a monk whose breath did not smoke. If the pillar is properly propped, he will come along and carry a piece of the Nail under each arm. He stops at every standing stone to make sure that it is all right.',
    ],
  },
  {
    title: 'Brother Tavish',
    playerNotes:
      'A gaunt, gentle monk with ink on his right cuff. He has your boots off and your name in his book before you have said good evening.',
    notes: [
      '**Wants** never to write to anyone’s next of kin again. After the two hundredth letter he walked [[The Still Wheel]] and asked that no one be lost in the pass again. He thinks that it went rather well.',
      'His double was the first of [[The Afterwalkers]], and slipped past [[Widow’s Stair]] while he slept off the journey. Shown the receipt in [[A leaf from a ledger|the dealer’s ledger]], he understands everything. Only he can withdraw the petition, and he will set out that night to do it, alone and without a coat, unless someone is watching the door.',
    ],
  },
  {
    title: 'Aunt Saule',
    playerNotes:
      'The judge of the races, who is everybody’s aunt. She has not been seen off a horse in eleven years, and addresses her remarks to yours.',
    notes: [
      '**Wants** to keep [[The Three Clans]] from each other’s throats. All three paid for the point of the Nail and each claims it, so she made it the prize at the [[Horse Fair]]. Whichever wins, two will fight.',
      'An outsider’s victory would suit her perfectly, and she cannot be seen to help. She merely remarks that the fastest horse on the steppe was stolen last week, and that the only man who knows where it is can be found at [[Lark Shrine]], in the bath.',
    ],
  },
  {
    title: 'Winter’s envoy',
    playerNotes:
      'Someone tall, in white, with beautiful manners. Afterwards no two of you agree about the face, but each has seen it at a funeral.',
    notes: [
      '**Wants** to be asked for things. Winter may not pass the Nails of its own will, but it may go anywhere to keep a promise.',
      'It sits at the heart of [[The Still Wheel]], never lies, and grants every petition in the way that makes the most ice. It will gladly explain what [[Brother Tavish]] asked for, if that is how the party cares to spend its one request. No one has ever asked what it would like. It would like to see a plum tree in flower, and would give a year’s delay for that.',
    ],
  },
];
