import { must, refuse } from '../../engine/errors.ts';
import type { Seat, Setup } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import { byVerb, UNSORTED, type Sorting } from '../../lab/moves/kinds.ts';
import type { Counts, Entrant, Study, Subject } from '../../lab/study.ts';
import { QUESTIONS } from './questions.ts';
import { attackBand } from './rules/combat.ts';
import type { SkyAceEvent } from './rules/events.ts';
import { ATTACKS, DEFENCES, POWER_NAMES, type Hero } from './rules/hero.ts';
import { FREQUENCIES, FREQUENCY_NAMES } from './rules/hero.ts';
import { type SkyAceTypes } from './rules/index.ts';
import { seatIn, verbIn, verbs } from './rules/moves.ts';
import { attackIndex } from './rules/squares.ts';
import { fighterOf, type Fighter, type State } from './rules/state.ts';
import { readHero, STARTER_HEROES } from './rules/starter-heroes.ts';

function count(events: readonly SkyAceEvent[], winners: readonly Seat[]): Counts {
  const attacks = events.filter((event) => event.type === 'attacked');
  const wounds = events.filter((event) => event.type === 'wounded');
  const firstBlood = winners.length > 0 ? wounds[0]?.by : undefined;
  const byType = ATTACKS.map(
    (type) => [type, attacks.filter(({ attack }) => attack === type).length] as const,
  );
  return {
    attacks: attacks.length,
    ...Object.fromEntries(byType),
    wounds: wounds.length,
    knockbacks: events.filter((event) => event.type === 'knocked-back').length,
    firstBloods: Number(firstBlood !== undefined),
    firstBloodWins: Number(firstBlood !== undefined && winners.includes(firstBlood)),
    ...countFightbacks(wounds),
  };
}

/** In a death spiral, the hero who has lost more life seldom wounds back. */
function countFightbacks(wounds: readonly Extract<SkyAceEvent, { type: 'wounded' }>[]): Counts {
  const counts = { unevenWounds: 0, fightbacks: 0 };
  const losses: number[] = [];
  for (const { seat, by, lost } of wounds) {
    const [victims, attackers] = [losses[seat] ?? 0, losses[by] ?? 0];
    if (attackers !== victims) counts.unevenWounds++;
    if (attackers > victims) counts.fightbacks++;
    losses[seat] = victims + lost;
  }
  return counts;
}

function randomBuild(random: Random): Hero {
  return { attacks: random.shuffle([...ATTACKS]), defences: random.shuffle([...DEFENCES]) };
}

function orderOf(powers: readonly (keyof typeof POWER_NAMES)[]): Entrant {
  return { id: powers.join('-'), name: powers.map((power) => POWER_NAMES[power]).join(', ') };
}

function buildOf(hero: Hero): Entrant {
  const [attacks, defences] = [orderOf(hero.attacks), orderOf(hero.defences)];
  return { id: `${attacks.id}-${defences.id}`, name: `${attacks.name}; ${defences.name}` };
}

type Arranger = NonNullable<Subject<SkyAceTypes>['arrange']>;

type Draw = (random: Random, among?: readonly Entrant[]) => Hero;

function arranger(draw: Draw, entrantOf: (hero: Hero) => Entrant): Arranger {
  return ({ seats }, random, among) => {
    const drawn = seats.map((seat) => ({ ...seat, hero: draw(random, among) }));
    return { seats: drawn, holdings: drawn.map(({ hero }) => [entrantOf(hero)]) };
  };
}

function readNamedHero(input: unknown, where: string): Hero & Entrant {
  const hero = readHero(input, where);
  return { ...hero, id: hero.id ?? where, name: hero.name?.trim() || 'Mystery Hero' };
}

function checkNoHeroes({ seats }: Setup<SkyAceTypes>): void {
  if (seats.every(({ hero }) => hero === undefined)) return;
  refuse('bad-seats', 'A ranking gives every seat a hero at random, so leave the heroes out.');
}

function checkDefencesCount(setup: Setup<SkyAceTypes>): void {
  checkNoHeroes(setup);
  if (setup.rules.defence === 'suits') return;
  const help = 'Rank the attacks instead, or set the rule defence to suits.';
  refuse('bad-option', `Under the classic defence, a hero's defences play no part. ${help}`);
}

function whyIdle(option: string, { seats }: Setup<SkyAceTypes>): string | undefined {
  const isOwn = seats.every(({ hero }) => typeof hero === 'object' && hero.life !== undefined);
  return option === 'life' && isOwn ? 'every hero has its own life, which overrides it' : undefined;
}

const AT_RANDOM = 'Every hero is built at random. Powers are listed from the most frequent down.';

function byAttack(
  kinds: Sorting['kinds'],
  placeOf: (attacker: Fighter, target: Fighter) => number,
): Sorting<State> {
  return {
    kinds,
    placeOf: (move, state) =>
      verbIn(move) === 'attack'
        ? placeOf(fighterOf(state, state.turn), fighterOf(state, seatIn(move)))
        : UNSORTED,
  };
}

const SORTINGS = [
  byVerb(verbs, { setup: { label: 'Place a hero' }, attack: { missed: 'attack' } }),
  byAttack(
    FREQUENCIES.map((id) => ({ id, label: `${FREQUENCY_NAMES[id]} attack` })),
    attackBand,
  ),
  byAttack(
    ATTACKS.map((id) => ({ id, label: `${POWER_NAMES[id]} attack` })),
    (attacker, target) => attackIndex(attacker.at, target.at),
  ),
];

export default {
  clock: (state) => state,
  count,
  sortings: () => SORTINGS,
  checkup: {
    work: { move: 60, invented: 500, tried: 400 },
    pieces: 'heroes',
    cures: { 'runaway-leader': [{ handShrinks: false }], stalemate: [{ bonusBlocks: false }] },
  },
  figures: [
    { id: 'attacks', label: 'Attacks a game' },
    ...ATTACKS.map((id) => ({ id, label: `${POWER_NAMES[id]} attacks`, outOf: 'attacks' })),
    { id: 'wounds', label: 'Attacks that wound', outOf: 'attacks' },
    { id: 'knockbacks', label: 'Knockbacks a game' },
    {
      id: 'firstBloodWins',
      label: 'Games won by whoever wounds first',
      outOf: 'firstBloods',
      headline: true,
    },
    { id: 'fightbacks', label: 'Wounds dealt by the more wounded hero', outOf: 'unevenWounds' },
  ],
  subjects: [
    {
      id: 'attacks',
      label: 'Orders of attack',
      method: AT_RANDOM,
      check: checkNoHeroes,
      arrange: arranger(randomBuild, (hero) => orderOf(hero.attacks)),
    },
    {
      id: 'defences',
      label: 'Orders of defence',
      method: AT_RANDOM,
      check: checkDefencesCount,
      arrange: arranger(randomBuild, (hero) => orderOf(hero.defences)),
    },
    {
      id: 'builds',
      label: 'Builds',
      method: AT_RANDOM,
      check: checkNoHeroes,
      arrange: arranger(randomBuild, buildOf),
    },
    {
      id: 'heroes',
      label: 'Heroes',
      method: 'Every seat gets one of the heroes at random.',
      check: checkNoHeroes,
      brought: { noun: 'heroes', starters: STARTER_HEROES, read: readNamedHero },
      arrange: arranger(
        (random, among = STARTER_HEROES) => readHero(random.pick(among), 'the hero'),
        ({ id, name }) => ({ id: must(id), name: must(name) }),
      ),
    },
  ],
  whyIdle,
  questions: QUESTIONS,
} satisfies Study<SkyAceTypes>;
