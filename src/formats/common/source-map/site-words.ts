// What a feature's name says of it.
import { STANDARD_LEGEND } from '../../../core/world/standard-legend';
import { stems, wordsOf } from './name-words';

/** By icon, the most telling first. An icon that is also a standard site's id means that site. */
const ICONS = Object.entries({
  ruin: 'ruin, abandoned, 废墟',
  'major-shrine': 'major shrine',
  'prepared-temple': 'prepared temple',
  'ley-marker': 'ley.',
  'standing-stones': 'standing stone, stone circle, henge, stonehenge, menhir, dolmen, megalith',
  mandala: 'mandala',
  shrine: 'shrine, altar, 神龛',
  monastery: 'monaster, abbey, priory, convent',
  temple: 'temple, church, cathedral, chapel, mosque, pagoda, ziggurat, 寺, 庙',
  lighthouse: 'lighthouse, beacon',
  city: 'city, cities, capital, capitol, metropolis, 城市',
  town: 'town., borough, 镇',
  village: 'village, hamlet, thorp, 村',
  castle: 'castle, keep., fort., fortress, citadel, stronghold, palace, manor, 堡',
  tower: 'tower, watchtower, spire, outpost, 塔',
  settlement: 'settlement, house., hut., cottage, homestead, 定居, 屋',
  lair: 'lair, den., nest., dragon, monster, 巢',
  cave: 'cave, grotto, 洞',
  mine: 'mine., mining, quarry, 矿',
  bridge: 'bridge, 桥',
  ford: 'ford., stepping stone',
  landmark: 'landmark, volcano, peak.',
  camp: 'camp, encampment, tent., tipi, teepee, 帐, 营',
  inn: 'inn., tavern',
  port: 'port., harbo, dock, anchor',
  windmill: 'windmill, mill., lumbermill, sawmill, watermill',
  farm: 'farm., farmstead, grain, wheat, ranch, 麦',
  graveyard: 'graveyard, cemeter, grave., 墓',
  tomb: 'tomb, crypt, barrow, pyramid, mausoleum, cairn',
  dungeon: 'dungeon, labyrinth, catacomb',
  portal: 'portal, gate.',
  battlefield: 'battle, sword',
  obelisk: 'obelisk, monolith, monument, statue, pillar, law.',
  waterfall: 'waterfall, falls., rapids',
  spring: 'spring., oasis, geyser, fountain, 泉',
  well: 'well., 井',
  'great-tree': 'tree., oak., forest, grove, 树, 柳',
  shipwreck: 'shipwreck, wreck, ship., boat',
  crossroads: 'crossroad, signpost',
  treasure: 'treasure, chest., gold., gem., hoard',
  danger: 'danger, skull, hazard, trap., chaos',
  mystery: 'myster, question, unknown, magic',
}).map(([icon, list]) => ({ icon, pattern: stems(list) }));

/** Looser likenesses. They give a plain site its icon, but no rules, and do not make a word a site. */
const LIKENESSES = Object.entries({
  peak: 'volcan, lava, mountain, moutain, mount., hill, cliff, crag, mesa., butte, canyon, chasm, crater, pass., rock, boulder, glacier, 山',
  'pine-tree': 'pine., fir., conifer, evergreen, spruce, taiga',
  'great-tree': 'wood., woodland, jungle, palm, willow, orchard, stump, bush, shrub, mushroom, fung, cactus, 林',
  reeds: 'reed, swamp, marsh, bog., fen., grass, herb, flower, plant, spice, 花, 芦, 草',
  island: 'island, isle., reef, shoal, beach, shell, coral',
  whirlpool: 'whirlpool, maelstrom, vortex, storm, tornado, rift',
  spring: 'pond, pool, lake, water, river, 池',
  fish: 'fish, whale, pearl, crab, 鱼',
  timber: 'lumber, timber, logg, log., forester, woodcut',
  horses: 'horse, stable, cattle, cow., sheep, livestock, herd, pasture, camel',
  beast:
    'animal, beast, creature, game., fur., hunt, wolf, wolves, bear., deer, boar., spider, snake, serpent, bird, hive, beehive, termite, troll, giant, ogre, goblin, orc.',
  mine: 'iron, copper, silver, tin., coal, ore., metal, salt, marble, clay, oil., crystal, stone, pick',
  smithy: 'smith, blacksmith, forge, anvil, armou?r, workshop, foundry, factory, industr',
  market: 'market, trad, shop, store., merchant, bazaar, caravan, bank., guild',
  library: 'librar, school, academ, universit, college, book, scroll, sage.',
  crown: 'crown, king, queen, throne, royal, noble, court.',
  wall: 'wall, palisade, stockade, barricade, fence, aqueduct, dam.',
  castle: 'barrack, garrison, fortif, motte, bastion, prison, jail, chateau, burg., military',
  tower: 'wizard, mage., observator, lookout, turret',
  settlement:
    'building, dwelling, cabin, lodge, hall., home., hovel, shack, yurt, igloo, hermit, estate, villa., mansion, farmhouse, longhouse, structure',
  temple: 'holy, relig, sanctu, cross., ankh, synagogue, stupa, oracle, cult',
  cave: 'hole., pit., burrow, tunnel, sinkhole, underdark, 窟',
  farm: 'crop, field, vineyard, wine, rice, corn., cotton, fruit, plantation, granar, barn.',
  port: 'ferry, pier., wharf, shipyard, naval, sail, galle, 锚, 船',
  battlefield: 'war., army, armies, troop, soldier, infantry, cavalry, siege, arena, weapon, shield, axe.',
  danger: 'bone, skeleton, undead, death, dead, poison, fire., bandit, pirate, warning, exclamation, 骷',
  obelisk: 'column, totem, idol, sphinx, arch., 碑',
  crossroads: 'road, sign., milestone, waypoint, compass, arrow',
  star: 'star., point of interest, poi., special, quest, 星',
  marker: 'circle, dot., square, triangle, diamond, marker, pin., point., location',
}).map(([icon, list]) => ({ icon, pattern: stems(list) }));

/** These share a word with a site, but in Text Mapper they are the land itself. */
const LAND = stems('tree., oak., forest, grove, volcano, peak., oasis, farm., wheat, gold., ship., boat');

function iconNamed(name: string): string | undefined {
  const words = wordsOf(name);
  return ICONS.find(({ pattern }) => pattern.test(words))?.icon;
}

export function iconFor(name: string): string {
  const words = wordsOf(name);
  return iconNamed(name) ?? LIKENESSES.find(({ pattern }) => pattern.test(words))?.icon ?? 'flag';
}

/** The standard site that a name suggests, if any. */
export function siteNamed(name: string): string | null {
  const icon = iconNamed(name);
  return STANDARD_LEGEND.sites.find(({ id }) => id === icon)?.id ?? null;
}

export const isSiteWord = (word: string): boolean =>
  wordsOf(word) === 'great tree' || (iconNamed(word) !== undefined && !LAND.test(wordsOf(word)));
