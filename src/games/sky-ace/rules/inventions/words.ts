// What people may invent rules for Sky Ace from.

import type { Seat } from '../../../../engine/game.ts';
import { isObject } from '../../../../engine/input.ts';
import { win } from '../../../../engine/results.ts';
import { beginning } from '../../../../inventions/compile.ts';
import { NOTHING } from '../../../../inventions/scene.ts';
import type { Brought, GameNumber, Vocabulary } from '../../../../inventions/vocabulary.ts';
import type { SkyAceEvent } from '../events.ts';
import { heroSchema } from '../hero.ts';
import type { SkyAceSeat } from '../options.ts';
import { NOWHERE } from '../squares.ts';
import { fighterOf, FULLEST_LIFE, LARGEST_HAND, seatsWhere, teamOf } from '../state.ts';
import type { State } from '../state.ts';
import { RESUMES } from '../turn.ts';
import { end, endIfDecided, fall } from '../wounds.ts';
import { CARD_STEPS } from './card-steps.ts';
import { AMOUNTS, CONDITIONS } from './facts.ts';
import { FIGHT_STEPS } from './fight-steps.ts';
import { MOMENTS } from './moments.ts';
import { PLACE_STEPS } from './place-steps.ts';
import { SHIPPED } from './shipped.ts';
import { GROUPS, KINDS, PIECES } from './things.ts';
import { word, type HeroScene } from './word.ts';

function bonusOf(one: string, when: string): GameNumber {
  return {
    say: `{target} gets {amount} {more} {amount?${one}|${one}s} ${when}`,
    ways: ['more', 'fewer'],
    label: `to its ${one}s`,
    by: { min: 1, max: 6, usual: 1 },
    min: -12,
    max: 12,
  };
}

/** A position's hero stands in for its seat's. One that is not sound is refused with the position. */
function broughtBy(seats: readonly SkyAceSeat[], position: unknown): Brought[] {
  const written: unknown[] =
    isObject(position) && Array.isArray(position.seats) ? position.seats : [];
  return seats.flatMap((settings, seat) => {
    const given = written[seat];
    const hero =
      isObject(given) && given.hero ? heroSchema.safeParse(given.hero).data : settings.hero;
    if (typeof hero !== 'object' || !hero.powers) return [];
    return { by: { seat, ...(hero.name && { name: hero.name }) }, powers: hero.powers };
  });
}

function decide({ state, story }: HeroScene, seat: Seat, wins: boolean): void {
  if (wins) return end(state, win(teamOf(state, seat), 'invention'));
  if (fighterOf(state, seat).at === NOWHERE) return;
  const before = seatsWhere(state, ({ at }) => at !== NOWHERE);
  fall(state, seat, seat, story);
  endIfDecided(state, before, 'invention');
}

export const WORDS: Vocabulary<State, SkyAceEvent> = {
  game: 'sky-ace',
  piece: PIECES,
  kinds: KINDS,
  // Every word here is about heroes, and none about sides.
  rivalOf: () => NOTHING,
  opponent: 'its opponent',
  holders: { hero: word({ say: 'a hero', subject: 'this hero', isPower: true, run: () => true }) },

  moments: MOMENTS,
  numbers: {
    hits: bonusOf('hit', 'on each attack'),
    blocks: bonusOf('block', 'against each attack'),
    life: {
      say: '{target} starts with {amount} {more} life',
      label: 'life',
      by: { min: 1, max: 8, usual: 2 },
      min: 1,
      max: FULLEST_LIFE,
      isFixed: true,
    },
    hand: {
      say: '{target} has a hand size that is {amount} {more}',
      ways: ['more', 'less (but at least 1)'],
      label: 'in hand size',
      by: { min: 1, max: 8, usual: 1 },
      min: 1,
      max: LARGEST_HAND,
    },
  },
  abilities: {
    disarmed: { say: '{target} cannot attack', isBurden: true },
    safe: { say: '{target} cannot be attacked' },
    steady: { say: '{target} cannot be knocked back or pushed' },
  },
  groups: GROUPS,
  conditions: CONDITIONS,
  amounts: AMOUNTS,
  steps: { ...FIGHT_STEPS, ...CARD_STEPS, ...PLACE_STEPS },

  shipped: SHIPPED,
  brought: (seats, _rules, position) => broughtBy(seats, position),
  resumes: RESUMES,
  decide,
};

export const inventedAtFirst = beginning(WORDS);
