import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { rankOf, type Card } from '../../../engine/playing-cards.ts';
import { attackSum } from '../rules/attack.ts';
import { createCreature, hpLeftOf } from '../rules/creatures.ts';
import { legalMoves } from '../rules/legal.ts';
import { ATTACK, cardIn, END, READY, targetIn, verbIn } from '../rules/moves.ts';
import { creaturesOf, findCreature, rivalOf, sideOf, toMove, type State } from '../rules/state.ts';
import { BILL, PROFESSOR_OAK, TRANSFER } from '../rules/trainers.ts';
import { bountyOn, DECISIVE, meansOf } from './duel.ts';
import { benchGain, gainOf } from './gains.ts';
import { cardWorth, holdingOf, holdsNextCard, type Holding } from './holding.ts';
import { outlookOf } from './outlook.ts';
import { pairingOf } from './pairing.ts';
import { weighMove, type WeighMove } from './weights.ts';
import { energyInHand, punchOf, worthOf } from './worth.ts';

/** The rule-of-thumb move. It reads nothing that the mover cannot see. */
export function bestByRule(state: State, moves: readonly Move[] = legalMoves(state)): Move {
  if (moves.length === 1) return must(moves[0]);
  if (state.phase !== 'main') return bestOf(moves, gainsIn(state), -Infinity);
  if (moves.includes(ATTACK) && attackWins(state)) return ATTACK;

  const gains = gainsIn(state);
  for (const step of stepsOf(state, moves)) {
    const move = bestOf(step, gains, 0);
    if (move !== END) return move;
  }
  return END;
}

/** The same when some legal moves are ruled out, which may be ending the turn. */
export function bestAmong(state: State, moves: readonly Move[]): Move {
  const best = bestByRule(state, moves);
  return moves.includes(best) ? best : bestOf(moves, gainsIn(state), -Infinity);
}

/** END, if none gains more than `least`. */
function bestOf(moves: readonly Move[], gains: (move: Move) => number, least: number): Move {
  let best = END;
  let most = least;
  for (const move of moves) {
    const gain = gains(move);
    if (gain <= most) continue;
    best = move;
    most = gain;
  }
  return best;
}

export function attackWins(state: State): boolean {
  const own = sideOf(state, state.turn);
  const rival = sideOf(state, rivalOf(state.turn));
  const [attacker, target] = [must(own.active), must(rival.active)];
  if (attacker.hindrance || bountyOn(target, rival, own) < DECISIVE) return false;
  return attackSum(state, attacker, target).total >= hpLeftOf(target);
}

/** What each of its legal moves gains the seat to move. */
export function gainsIn(state: State, weigh: WeighMove = weighMove): (move: Move) => number {
  const { rules } = state;
  const seat = must(toMove(state));
  const own = sideOf(state, seat);
  const rival = sideOf(state, rivalOf(seat));

  switch (state.phase) {
    case 'setup': {
      const holding = holdingOf(rules, own, []);
      if (!own.active) return (move) => openerGain(weigh, holding, cardIn(move));
      return (move) => (move === READY ? 0 : benchGain(weigh, holding, cardIn(move)));
    }
    case 'take': {
      const holding = holdingOf(rules, rival, creaturesOf(own));
      return (move) => cardWorth(weigh, 'take', holding, cardIn(move));
    }
    case 'discard': {
      const holding = holdingOf(rules, own, creaturesOf(rival));
      return (move) => cardWorth(weigh, 'keep', holding, cardIn(move), -1);
    }
    case 'pummel':
      return (move) => {
        const { amount } = must(state.asking);
        const victim = must(findCreature(rival, targetIn(move)));
        if (hpLeftOf(victim) <= amount) return bountyOn(victim, rival, own);
        return (amount * worthOf(victim)) / hpLeftOf(victim);
      };
    case 'promote': {
      const means = meansOf(state, seat);
      // The rival may have to promote too.
      const target = must(rival.active ?? rival.bench[0]);
      return (move) => {
        const fighter = must(findCreature(own, targetIn(move)));
        return weigh('promote', pairingOf(means, fighter, target));
      };
    }
    default: {
      const outlook = outlookOf(state, weigh);
      return (move) => gainOf(outlook, move);
    }
  }
}

function openerGain(weigh: WeighMove, holding: Holding, card: Card): number {
  const creature = createCreature(holding.rules, card, holding.side.stars);
  const { attackCost } = creature;
  return weigh('opener', {
    punch: punchOf(creature),
    cost: attackCost,
    quick: 1 / attackCost,
    fed: Math.min(energyInHand(holding.side, creature), attackCost) / attackCost,
    holdsGrowth: holdsNextCard(holding, card),
  });
}

/**
 * The moves of a turn's free part, but for ending it, in the order that they are thought about:
 * draw, build, swap, spend, redraw, and then attack.
 */
export function stepsOf(state: State, moves: readonly Move[]): Move[][] {
  const steps: Move[][] = [];
  for (const move of moves) if (move !== END) (steps[placeOf(state, move)] ??= []).push(move);
  // Drops the gaps.
  return steps.filter(() => true);
}

function placeOf({ rules, trainersPlayed }: State, move: Move): number {
  const { strictOrder } = rules;
  switch (verbIn(move)) {
    case 'evolve':
      return strictOrder ? 10 : 3;
    case 'bench':
      return strictOrder ? 0 : 4;
    case 'energy':
      return strictOrder ? 1 : 5;
    case 'retreat':
      return strictOrder ? 9 : 6;
    case 'play':
      // The last Trainer allowed should simply be the best.
      return rules.trainersPerTurn - trainersPlayed === 1 ? 7 : trainerPlace(rankOf(cardIn(move)));
    default:
      return 11;
  }
}

function trainerPlace(rank: number): number {
  if (rank === BILL) return 2;
  if (rank === TRANSFER) return 6;
  return rank === PROFESSOR_OAK ? 8 : 7;
}
