import { refuse } from '../../../engine/errors.ts';
import { deepFreeze, readInput } from '../../../engine/input.ts';
import { didYouMean, quote } from '../../../engine/words.ts';
import { heroSchema, type Hero } from './hero.ts';

export interface StarterHero extends Hero {
  readonly id: string;
  readonly name: string;
  readonly emblem: string;
}

/** The first three have the frequencies given on The Stronghold Rebuilt. The rest are ours. */
export const STARTER_HEROES: readonly StarterHero[] = deepFreeze([
  {
    id: 'captain-america',
    name: 'Captain America',
    emblem: 'round-star',
    attacks: ['hand', 'distance', 'charge', 'stealth'],
    defences: ['shield', 'dodge', 'hardiness', 'cunning'],
    flavour: {
      hand: 'A drill-yard one-two',
      distance: 'A ricochet off three chimneys',
      charge: 'Head down, straight through',
      stealth: 'Tiptoeing in big red boots',
      shield: 'Not a scratch on the paint',
      dodge: 'A parade-ground somersault',
      hardiness: 'Up again before the count',
      cunning: 'An honest attempt at a bluff',
    },
  },
  {
    id: 'captain-britain',
    name: 'Captain Britain',
    emblem: 'lion',
    attacks: ['charge', 'hand', 'distance', 'stealth'],
    defences: ['hardiness', 'shield', 'dodge', 'cunning'],
    flavour: {
      charge: 'Out of the clouds, fists first',
      hand: 'A thoroughly proper uppercut',
      distance: 'A lobbed pillar box',
      stealth: 'A polite cough from behind',
      hardiness: 'A very stiff upper lip',
      shield: 'The air hums and hardens',
      dodge: 'A loop round the clock tower',
      cunning: 'A remark about the weather',
    },
  },
  {
    id: 'slaymaster',
    name: 'Slaymaster',
    emblem: 'hooded-assassin',
    attacks: ['stealth', 'hand', 'distance', 'charge'],
    defences: ['dodge', 'cunning', 'hardiness', 'shield'],
    flavour: {
      stealth: 'The shadow that was not yours',
      hand: 'Two fingers, one nerve',
      distance: 'Something sharp from a boot heel',
      charge: 'An undignified sprint',
      dodge: 'Already somewhere else',
      cunning: 'Only an empty cloak',
      hardiness: 'Too proud to flinch',
      shield: 'A borrowed dustbin lid',
    },
  },
  {
    id: 'comet-kid',
    name: 'Comet Kid',
    emblem: 'burning-meteor',
    attacks: ['charge', 'distance', 'hand', 'stealth'],
    defences: ['dodge', 'hardiness', 'shield', 'cunning'],
    flavour: {
      charge: 'Once round the Moon for a run-up',
      distance: 'A pocketful of shooting stars',
      hand: 'A red-hot high five',
      stealth: 'Sneaking, while glowing',
      dodge: 'Gone in a streak',
      hardiness: 'Baked hard on re-entry',
      shield: 'A swirl of sparkling tail',
      cunning: 'Look, a satellite!',
    },
  },
  {
    id: 'madam-midnight',
    name: 'Madam Midnight',
    emblem: 'owl',
    attacks: ['stealth', 'distance', 'charge', 'hand'],
    defences: ['cunning', 'dodge', 'shield', 'hardiness'],
    flavour: {
      stealth: 'Wings that make no sound',
      distance: 'A fan of steel feathers',
      charge: 'A swoop from the steeple',
      hand: 'A rap with her spectacles',
      cunning: 'She planned for this on Tuesday',
      dodge: 'One beat of the wings',
      shield: 'A cloak as thick as night',
      hardiness: 'Hollow bones, strong tea',
    },
  },
  {
    id: 'granite-gran',
    name: 'Granite Gran',
    emblem: 'rock-golem',
    attacks: ['hand', 'charge', 'distance', 'stealth'],
    defences: ['hardiness', 'shield', 'cunning', 'dodge'],
    flavour: {
      hand: 'A hug like a landslide',
      charge: 'Downhill with the shopping trolley',
      distance: "Yesterday's rock cakes",
      stealth: 'Slippers of solid stone',
      hardiness: 'She has had worse from the cat',
      shield: 'A dry-stone wall, knitted in a trice',
      cunning: 'A long story about her knees',
      dodge: 'A sidestep, by next spring',
    },
  },
  {
    id: 'volt-vixen',
    name: 'Volt Vixen',
    emblem: 'lightning-helix',
    attacks: ['distance', 'charge', 'stealth', 'hand'],
    defences: ['dodge', 'shield', 'cunning', 'hardiness'],
    flavour: {
      distance: 'Forked lightning, with a flourish',
      charge: 'Down the tram wire at full tilt',
      stealth: 'Out of the nearest socket',
      hand: 'A prickly handshake',
      dodge: 'Quicker than the thunder',
      shield: 'A crackling cage',
      cunning: 'All the lights go out',
      hardiness: 'Running on a spare battery',
    },
  },
  {
    id: 'doctor-drizzle',
    name: 'Doctor Drizzle',
    emblem: 'raining',
    attacks: ['distance', 'stealth', 'hand', 'charge'],
    defences: ['shield', 'cunning', 'dodge', 'hardiness'],
    flavour: {
      distance: 'Hailstones, by appointment',
      stealth: 'A cold drip down the collar',
      hand: 'A slap with a wet glove',
      charge: 'A squelch in wellingtons',
      shield: 'The unbreakable umbrella',
      cunning: 'Sudden fog',
      dodge: 'Slipping down the gutter',
      hardiness: 'Used to being soaked',
    },
  },
  {
    id: 'tin-titan',
    name: 'Tin Titan',
    emblem: 'vintage-robot',
    attacks: ['charge', 'hand', 'stealth', 'distance'],
    defences: ['shield', 'hardiness', 'cunning', 'dodge'],
    flavour: {
      charge: 'Fully wound, and no brakes',
      hand: 'Piston punches',
      stealth: 'Pretending to be a water tank',
      distance: 'A spring comes loose',
      shield: 'Boiler plate, double riveted',
      hardiness: 'The dents pop out again',
      cunning: 'Calculating, calculating',
      dodge: 'A creak to the left',
    },
  },
  {
    id: 'the-whisper',
    name: 'The Whisper',
    emblem: 'ghost',
    attacks: ['stealth', 'charge', 'distance', 'hand'],
    defences: ['cunning', 'hardiness', 'dodge', 'shield'],
    flavour: {
      stealth: 'Boo',
      charge: 'Through the wall without knocking',
      distance: 'A flying tea set',
      hand: 'A chilly tap on the shoulder',
      cunning: 'That was only the washing',
      hardiness: 'Hard to hurt a draught',
      dodge: 'Sinking through the tiles',
      shield: 'A rather thin sheet',
    },
  },
  {
    id: 'silverback',
    name: 'Silverback',
    emblem: 'gorilla',
    attacks: ['hand', 'stealth', 'charge', 'distance'],
    defences: ['hardiness', 'dodge', 'cunning', 'shield'],
    flavour: {
      hand: 'Knuckles like coconuts',
      stealth: 'A long arm from the fire escape',
      charge: 'A drum roll, then a stampede',
      distance: 'A well-aimed banana',
      hardiness: 'He thought it was a tickle',
      dodge: 'Swinging round the aerial',
      cunning: 'A peel in just the right place',
      shield: 'Hiding behind a pot plant',
    },
  },
  {
    id: 'frostbite',
    name: 'Frostbite',
    emblem: 'snowflake-2',
    attacks: ['distance', 'hand', 'charge', 'stealth'],
    defences: ['shield', 'hardiness', 'dodge', 'cunning'],
    flavour: {
      distance: 'A volley of icicles',
      hand: 'Mittens of solid ice',
      charge: 'A toboggan off the roof',
      stealth: 'Creeping in like a frost',
      shield: 'An instant igloo',
      hardiness: 'Too numb to notice',
      dodge: 'A figure of eight',
      cunning: 'That was a snowman',
    },
  },
]);

/** Checks a seat's untrusted hero, or a starter hero's id; `where` names it in a refusal. */
export function readHero(input: unknown, where: string): Hero {
  const hero = typeof input === 'string' ? findStarter(input, where) : input;
  return readInput(heroSchema, hero, 'bad-seats', where);
}

function findStarter(id: string, where: string): StarterHero {
  const wanted = id.trim().toLowerCase().replaceAll(' ', '-');
  const hero = STARTER_HEROES.find((starter) => starter.id === wanted);
  if (hero) return hero;
  const ids = STARTER_HEROES.map((starter) => starter.id);
  return refuse('bad-seats', `In ${where}, there is no hero ${quote(id)}.${didYouMean(id, ids)}`);
}
