export interface KeyedHex {
  label: string;
  name: string;
  site: string;
  playerNotes: string;
  notes: string;
}

/** One thread ties the key together: a ley marker has been stolen, and the ice is coming through the gap. */
export const KEY: KeyedHex[] = [
  {
    label: '1515',
    name: 'Tallow Cross',
    playerNotes: 'A market town on the Salt Road. The wells froze early, and the reeve will pay to learn why.',
    site: 'settlement',
    notes:
      'A stockaded market town of chandlers and carters, where the wells froze six weeks early. Reeve Odda Marrin offers 400 gp to learn why, and suggests asking at Ember House. Her new mill grinds day and night with no one at the sluice, and she would rather not discuss it. The stone came from a dealer in Eelgate.',
  },
  {
    label: '1212',
    name: 'Ember House',
    playerNotes:
      'A low stone house under a roof where no snow lies. The door stands open, and the heat meets you at the gate.',
    site: 'prepared-temple',
    notes:
      'Nine [[The Hearthkeepers|sisters]] tend a hearth that has burned since four iron-grey Nails were driven in to pin back the ice. Since midsummer its flame has leaned north-east, toward the Drawn Nail. Mother Ysolt will lend a fire-pot that never goes out to anyone who swears to carry it to the Cold Choir.',
  },
  {
    label: '1513',
    name: 'Mitten Shrine',
    playerNotes: 'A turf hut on a knoll, its eaves hung with odd mittens. Someone has left the fire laid.',
    site: 'shrine',
    notes:
      'A turf-roofed hut on a knoll, where travellers hang one mitten going north and collect it coming home. Eleven hang unclaimed, all from one quarry gang. Inside one is a pay chit from Eelgate for “lifting and cartage”.',
  },
  {
    label: '1611',
    name: 'Pitchwick',
    playerNotes: 'Black huts among stumps and smoking kilns. Everything smells of tar, and the dogs are all indoors.',
    site: 'settlement',
    notes:
      'Tar-burners live here among stumps and smoking kilns, and sell the last firewood before Widow’s Stair. Wolves driven out of the north-east now sit round the kilns at night and harm no one. The foreman pays 10 gp a pelt; his daughter, Linnet Tarr, will pay more to have them left alone.',
  },
  {
    label: '2014',
    name: 'Eelgate',
    playerNotes: 'A village on stilts at the edge of a grey lake. Eels hang drying from every rail.',
    site: 'settlement',
    notes:
      'A stilt village on the shore of Lake Sill, where boats hire for 2 gp a day. The stone dealer Corvin Tace had the fourth Nail sawn in three, and sold the pieces to Tallow Cross, Saltmouth and the Horse Fair. He has not been warm since, and will trade [[A leaf from a ledger|his ledger]] for an escort to Ember House.',
  },
  {
    label: '1917',
    name: 'The Sunk Bell',
    playerNotes: 'A belfry leans out of black water. There is no wind, but the bell rope is swinging.',
    site: 'landmark',
    notes:
      'A belfry leans out of black water, and its bell tolls by itself an hour before snow. Six ghouls in rotted vestments roost in the ringing chamber, over the parish silver (900 gp). The clapper was taken from the Cold Choir, which cannot be woken without it.',
  },
  {
    label: '1418',
    name: 'Heron Shrine',
    playerNotes: 'An upturned boat at the edge of the marsh, with a lamp burning under it and a kettle on.',
    site: 'shrine',
    notes:
      'A lamp burns in an upturned boat at the edge of the tide marsh. Its keeper, Old Pell, knows the dry way to the Sunk Bell and tells it for a pound of tea. He leaves out that he has sent three parties there already.',
  },
  {
    label: '1015',
    name: 'Carter’s Rest',
    playerNotes:
      'A niche by the road, with a stone bench that is warm to the touch. A loaded wagon stands by with no driver.',
    site: 'shrine',
    notes:
      'A roadside niche with a stone bench that is always warm. A [[The Worshipful Carters|guild]] salt wagon has stood here for three days, its oxen fed and its driver missing. Small bare footprints lead north into the wood, beside his.',
  },
  {
    label: '0714',
    name: 'Saltmouth',
    playerNotes: 'Salt pans, gulls and one ship at the quay. Two boys are breaking the ice round her hull with poles.',
    site: 'settlement',
    notes:
      'The only harbour still open, and the last ship south sails in twelve days. Captain Skerry bought a drum of grey stone for ballast, and ice now forms round the hull every night. She will part with it if someone relights Gannet Light, and lends a boat for the job.',
  },
  {
    label: '0313',
    name: 'Gannet Light',
    playerNotes: 'A white tower on a bare rock. The lamp is dark and the door is barred from inside.',
    site: 'landmark',
    notes:
      'The island’s beacon tower has been dark for nine nights. The keeper put it out himself, after something far out at sea began to answer it. He has barred the door, and has counted the other light a mile nearer each dusk.',
  },
  {
    label: '0507',
    name: 'The Oarsmen',
    playerNotes:
      'Twelve stones lean in two rows above the fjord, all facing the same way. There is a gap for a thirteenth.',
    site: 'standing-stones',
    notes:
      'Twelve stones stand in two rows above the fjord, like a crew at their benches. Whoever sits in the empty thirteenth place until dawn may ask the way to any one thing, and wakes with blistered hands. They know where each piece of the Drawn Nail lies.',
  },
  {
    label: '1107',
    name: 'Blackseam',
    playerNotes: 'Iron doors in a hillside, and slag heaps that steam in the cold. The hammers have stopped.',
    site: 'settlement',
    notes:
      'A dwarven iron mine, with the only forge that could band a broken Nail together. Forge-mistress Hedra Voll will do it free once her lowest gallery is cleared. The miners broke into blue ice down there, and something in it has begun to knock back.',
  },
  {
    label: '0909',
    name: 'First Nail',
    playerNotes: 'A grey pillar as tall as a mast. Snow lies on its north side, and grass grows on its south.',
    site: 'ley-marker',
    notes:
      'A grey pillar thirty feet tall, with snow on its north side and none on its south. Three more were set in a line due east, 24 miles apart. An ear laid to the stone hears three notes of a chord, then a gap.',
  },
  {
    label: '1309',
    name: 'Second Nail',
    playerNotes: 'The pines wind inward in a slow spiral to a grey pillar. Your own tracks curve behind you.',
    site: 'ley-marker',
    notes:
      'The pines grow in a spiral round this pillar, and every path bends with them. A surveyor from Blackseam has been walking away from it for five days. Her notes show that it rises out of the ground by a finger’s width each night.',
  },
  {
    label: '1709',
    name: 'Third Nail',
    playerNotes: 'You feel this pillar in your teeth before you see it. Something very large is leaning against it.',
    site: 'ley-marker',
    notes:
      'This pillar now bears its neighbour’s load, and hums hard enough to loosen teeth. An ogre named Dunt leans on it all day, because his mother told him that it must never fall. He is very hungry, and saw which way the quarry gang ran.',
  },
  {
    label: '2109',
    name: 'The Drawn Nail',
    playerNotes: 'A square hole in the rock, ringed with snapped ropes. The glacier stands over it like a wave.',
    site: 'landmark',
    notes:
      'Only a socket remains, ringed by broken tackle, and the glacier creeps a yard nearer to it each hour of darkness. Eleven frozen quarrymen rise at dusk to haul on ropes that are tied to the ice. They rest if the Nail is made whole at Blackseam and set back, or if their mittens are brought to them.',
  },
  {
    label: '1807',
    name: 'Widow’s Stair',
    playerNotes: 'Steps cut in the cliff climb out of sight, to one lit window in the pass.',
    site: 'major-shrine',
    notes:
      'Six hundred steps climb to a hospice in the only pass, and to the last warmth before the ice. Brother Tavish writes down each traveller’s name and next of kin. Lately more people have come down from the Still Wheel than ever went up, and he has locked the extra ones in the cellar.',
  },
  {
    label: '1803',
    name: 'The Still Wheel',
    playerNotes: 'Black pebbles lie on the ice in rings a mile across. The snow falls everywhere but on them.',
    site: 'mandala',
    notes:
      'A pattern of black pebbles, a mile across, lies on the ice and is never covered by snow. Walking it inward takes four hours and ends at a chair where Winter’s envoy will hear one petition. Each walker leaves a [[The Afterwalkers|pale double]] behind, which sets off for Widow’s Stair a day later.',
  },
  {
    label: '2509',
    name: 'Antler Shrine',
    playerNotes: 'A dome of heaped antlers, with smoke rising through it. Thin reindeer stand all round.',
    site: 'shrine',
    notes:
      'Reindeer herders have heaped shed antlers into a dome with a fire pit inside. Forty of them are camped here, cut off from their autumn pasture by the blight round the Drawn Nail. They offer a sledge and a guide to the Cold Choir in return for grazing rights from the Horse Fair.',
  },
  {
    label: '2804',
    name: 'The Cold Choir',
    playerNotes:
      'A temple glazed with ice from step to spire. Inside, rows of hooded figures sit with their mouths open.',
    site: 'temple',
    notes:
      'Twenty monks sit frozen in their stalls, mouths open on the same note. The temple gives no comfort until its hearth is lit from Ember House and its bell is rung with the clapper from the Sunk Bell. Then it counts as prepared, and the monks finish the hymn that seats a Nail.',
  },
  {
    label: '2613',
    name: 'Lark Shrine',
    playerNotes: 'Prayer poles stand round a steaming pool. A very wrinkled man in the water wishes you good day.',
    site: 'shrine',
    notes:
      'A ring of prayer poles shelters a hot spring between the wood and the steppe. No one may draw a weapon within sight of the steam. A horse thief has therefore lived in the pool for a week, while four riders from the Horse Fair wait just over the rise.',
  },
  {
    label: '2717',
    name: 'Horse Fair',
    playerNotes: 'A town of felt tents, loud with horses and bargaining. Every clan flies its own colours.',
    site: 'settlement',
    notes:
      '[[The Three Clans]] pitch a town of felt here until the first deep snow. The prize in this year’s race is a drum of grey stone that keeps meat frozen: the point of the Drawn Nail. Aunt Saule lets outsiders enter for 50 gp, and the course runs round the Grey Mare and back.',
  },
  {
    label: '2914',
    name: 'The Grey Mare',
    playerNotes: 'A running horse is cut into the whole side of a hill. There is fresh earth at her eye.',
    site: 'landmark',
    notes:
      'A horse three hundred feet long is cut into the hillside, and can be seen from a day’s ride away. The clans swear that she faced north until midsummer. Fresh digging at her eye has uncovered a stair.',
  },
  {
    label: '1314',
    name: 'Barefoot Hollow',
    playerNotes:
      'Under the roots of a fallen oak is a door, child-high. Dozens of pairs of boots are set out beside it.',
    site: 'lair',
    notes:
      'Nine goblins live here, and steal boots because the ground has begun to burn their feet with cold. They are holding the driver from Carter’s Rest until he teaches them to tie laces. They will trade him for four good pairs.',
  },
  {
    label: '1713',
    name: 'The Sawpit',
    playerNotes: 'A roofless mill, deep in brambles. The pit is full of grey dust, and every saw in it is worn smooth.',
    site: 'ruin',
    notes:
      'The Drawn Nail was cut in three here, by night. A pinch of the dust puts out any fire but the one at Ember House. A tally on the wall names the dealer in Eelgate.',
  },
];
