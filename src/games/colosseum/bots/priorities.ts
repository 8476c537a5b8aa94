import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { rankOf, type Card } from '../../../engine/playing-cards.ts';
import { createCreature, evolvesInto, hpLeftOf, isBasic } from '../rules/creatures.ts';
import { legalMoves } from '../rules/legal.ts';
import { cardIn, READY, targetIn, verbIn } from '../rules/moves.ts';
import { findCreature, rivalOf, sideOf, toMove, type Side, type State } from '../rules/state.ts';
import { BILL, PROFESSOR_OAK, TRANSFER } from '../rules/trainers.ts';
import { bountyOn, duelValue, meansOf } from './duel.ts';
import { benchGain, gainOf, outlookOf, type Outlook } from './gains.ts';
import { WEIGHTS } from './weights.ts';
import { cardWorth, energyInHand, holdingOf, punchOf, worthOf } from './worth.ts';

/** The rule-of-thumb move. It reads nothing that the mover cannot see. */
export function bestByRule(state: State, moves: readonly Move[] = legalMoves(state)): Move {
  let best = must(moves[0]);
  if (moves.length === 1) return best;

  const priorityOf = prioritiesIn(state);
  let highest = -Infinity;
  for (const move of moves) {
    const priority = priorityOf(move);
    if (priority <= highest) continue;
    best = move;
    highest = priority;
  }
  return best;
}

/** How much the seat to move wants each of its legal moves to be the next one. */
export function prioritiesIn(state: State): (move: Move) => number {
  const { rules } = state;
  const seat = must(toMove(state));
  const own = sideOf(state, seat);
  const rival = sideOf(state, rivalOf(seat));

  switch (state.phase) {
    case 'setup': {
      if (!own.active) return (move) => openerValue(state, own, cardIn(move));
      const holding = holdingOf(rules, own);
      return (move) => (move === READY ? 0 : benchGain(holding, cardIn(move)));
    }
    case 'take': {
      const holding = holdingOf(rules, rival);
      const lonely = rival.bench.length === 0 ? WEIGHTS.lonelyBench : 0;
      return (move) => cardWorth(holding, cardIn(move)) + (isBasic(cardIn(move)) ? lonely : 0);
    }
    case 'discard': {
      const holding = holdingOf(rules, own);
      return (move) => -cardWorth(holding, cardIn(move));
    }
    case 'pummel':
      return (move) => {
        const victim = must(findCreature(rival, targetIn(move)));
        if (hpLeftOf(victim) <= rules.pummelDamage) return bountyOn(victim, rival, own);
        return worthOf(victim) / hpLeftOf(victim);
      };
    case 'promote': {
      const means = meansOf(state, seat);
      return (move) => {
        const fighter = must(findCreature(own, targetIn(move)));
        const slowness = fighter.attackCost - fighter.energy.length;
        return duelValue(means, fighter, must(rival.active)) - slowness * WEIGHTS.slowness;
      };
    }
    default: {
      const outlook = outlookOf(state);
      return (move) => {
        const gain = gainOf(outlook, move);
        return gain > 0 ? earliness(outlook, move) * STEP + gain : gain;
      };
    }
  }
}

function openerValue(state: State, own: Side, card: Card): number {
  const creature = createCreature(state.rules, card);
  const fed = Math.min(energyInHand(own, creature), creature.attackCost);
  const grows = own.hand.some((other) => evolvesInto(state.rules, creature, other));
  const speed = fed / creature.attackCost - creature.attackCost / 2;
  return punchOf(creature) + speed * WEIGHTS.feedAttack + (grows ? WEIGHTS.keepEvolution : 0);
}

/** More than any gain, so that the order of a turn comes first. */
const STEP = 10_000;

/** Of the moves worth playing, the higher goes first: draw, build, swap, spend, and then attack. */
function earliness({ state, means }: Outlook, move: Move): number {
  const { strictOrder } = state.rules;
  switch (verbIn(move)) {
    case 'evolve':
      return strictOrder ? 1 : 8;
    case 'bench':
      return strictOrder ? 11 : 7;
    case 'energy':
      return strictOrder ? 10 : 6;
    case 'retreat':
      return strictOrder ? 2 : 5;
    case 'play':
      // The last Trainer allowed should simply be the best.
      return means.trainers === 1 ? 4 : trainerEarliness(rankOf(cardIn(move)));
    default:
      return 0;
  }
}

function trainerEarliness(rank: number): number {
  if (rank === BILL) return 9;
  if (rank === TRANSFER) return 5;
  return rank === PROFESSOR_OAK ? 3 : 4;
}
