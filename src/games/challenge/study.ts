import { QUESTIONS } from './questions.ts';
import type { BattleEvent, ChallengeEvent } from './rules/events.ts';
import { type ChallengeTypes } from './rules/index.ts';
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

export default {
  clock: (state) => state,
  count,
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
