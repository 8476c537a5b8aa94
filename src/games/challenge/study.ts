import { QUESTIONS } from './questions.ts';
import type { BattleEvent, ChallengeEvent } from './rules/events.ts';
import { isItem } from './rules/cards.ts';
import { challenge, type ChallengeTypes } from './rules/index.ts';
import { statName } from './rules/moves.ts';
import type { ChallengeState } from './rules/state.ts';
import { ALL_IN, ELEMENTAL } from './rules/turn.ts';
import { STATS } from '../../collection/toy.ts';
import type { Move } from '../../engine/game.ts';
import { byVerb, UNSORTED, type MoveKind, type Sorting } from '../../lab/moves/kinds.ts';
import type { Counts, Entrant, Holdings, Study } from '../../lab/study.ts';
import { checkSamePools } from '../../lab/toy-cards.ts';

function count(events: readonly ChallengeEvent[]): Counts {
  const battles = events.filter((event) => event.type === 'battle');
  const allIns = battles.filter(({ defender }) => defender.allIn !== null);
  return {
    battles: battles.length,
    challengerWins: battles.filter(({ winner, challenger }) => winner === challenger.seat).length,
    ties: battles.filter(({ winner }) => winner === null).length,
    allIns: allIns.length,
    allInsPaid: allIns.filter(paid).length,
    switches: events.filter((event) => event.type === 'switched').length,
    elementalAttacks: battles.filter(({ defender }) => defender.elemental !== null).length,
  };
}

/** It won a battle that the card would not have won without it. */
function paid({ challenger, defender, winner }: BattleEvent): boolean {
  return winner === defender.seat && defender.total - (defender.allIn ?? 0) <= challenger.total;
}

function dealt(events: readonly ChallengeEvent[], seats: number): Holdings {
  const decks = Array.from({ length: seats }, (): Entrant[] => []);
  for (const event of events) {
    if (event.type === 'dealt' && event.card) decks[event.seat]?.push(event.card);
  }
  return decks;
}

const { codes } = challenge.kit;
const cardIn = codes.reader('card');
const statIn = codes.reader('stat');
const declaredIn = codes.reader('declared');
const CHALLENGE = codes.names.indexOf('challenge');
const RESPOND = codes.names.indexOf('respond');

function whether(
  kind: MoveKind,
  test: (move: Move, state: ChallengeState) => boolean,
): Sorting<ChallengeState> {
  return { kinds: [kind], placeOf: (move, state) => (test(move, state) ? 0 : UNSORTED) };
}

function withItem(verb: number): (move: Move, state: ChallengeState) => boolean {
  return (move, { catalogue }) => codes.placeOf(move) === verb && isItem(catalogue, cardIn(move));
}

const SORTINGS: readonly Sorting<ChallengeState>[] = [
  byVerb(codes, { switch: { label: 'Switch the stat' } }),
  whether({ id: 'all-in', label: 'All-in' }, (move) => (declaredIn(move) & ALL_IN) !== 0),
  whether(
    { id: 'elemental', label: 'Elemental attack' },
    (move) => (declaredIn(move) & ELEMENTAL) !== 0,
  ),
  whether(
    { id: 'challenge-item', label: 'Challenge with an item', role: 'amount' },
    withItem(CHALLENGE),
  ),
  whether({ id: 'respond-item', label: 'Respond with an item', role: 'amount' }, withItem(RESPOND)),
  {
    kinds: STATS.map((id, stat) => ({
      id,
      label: `Challenge in ${statName(stat)}`,
      role: 'amount',
    })),
    placeOf: (move) => (codes.placeOf(move) === CHALLENGE ? statIn(move) : UNSORTED),
  },
];

export default {
  clock: (state) => state,
  count,
  sortings: () => SORTINGS,
  checkup: { work: { move: 45, invented: 400, tried: 350 }, pieces: 'cards' },
  figures: [
    { id: 'challengerWins', label: 'Battles won by the challenger', outOf: 'battles' },
    { id: 'ties', label: 'Battles tied', outOf: 'battles' },
    { id: 'allIns', label: 'All-ins a game', headline: true },
    { id: 'allInsPaid', label: 'All-ins that turned the battle', outOf: 'allIns', headline: true },
    { id: 'switches', label: 'Stats switched a game' },
    { id: 'elementalAttacks', label: 'Elemental attacks a game' },
  ],
  subjects: [
    {
      id: 'cards',
      label: 'Cards',
      method: 'Decks are dealt at random, and a card scores what the side that got it scores.',
      rules: { decks: 'random' },
      check: checkSamePools,
      dealt,
    },
  ],
  questions: QUESTIONS,
} satisfies Study<ChallengeTypes>;
