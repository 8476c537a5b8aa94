// Tries each card on the table, and keeps whichever leaves its creatures best grown and the rival's
// worst. It attacks when nothing more would help.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import { must } from '../../../../engine/errors.ts';
import type { ColosseumTypes, ColosseumView, CreatureView, SideView } from '../../rules/index.ts';

const CARD_IN_HAND = 4;

function growth({ hp, damage, power, energy, attackCost, status }: CreatureView): number {
  const fed = Math.min(energy.length / attackCost, 1);
  return 10 + (hp - damage) / 2 + power * fed - 8 * status.length;
}

function garden({ active, bench, handSize }: SideView): number {
  const reserve = bench.reduce((sum, creature) => sum + growth(creature), 0);
  const rest = reserve * 0.7 + CARD_IN_HAND * handSize;
  if (!active) return rest;
  const threat = active.energy.length >= active.attackCost ? active.power : 0;
  return rest + growth(active) + threat + 6 * Math.min(active.defenders.length, 1);
}

const gardener: OwnBot<ColosseumTypes> = ({ view, legalMoves, guess }) => {
  const lead = ({ seats, table }: ColosseumView): number => {
    const plusPowers = table.filter((card) => card.startsWith('9')).length;
    const boost = legalMoves.includes('attack') ? 6 * plusPowers : 0;
    return garden(must(seats[view.seat])) - garden(must(seats[1 - view.seat])) + boost;
  };

  const table = guess();
  const leadAfter = (move: string): number => {
    const trial = table.clone();
    trial.play(move);
    // Evil Bill's worth shows only once it has taken a card.
    const taking = trial.legalMoves().find((next) => next.startsWith('take'));
    if (taking) trial.play(taking);
    // Professor Oak waits until the rest of the hand has been used.
    const gain = lead(trial.view(view.seat)) - lead(view);
    return move.startsWith('play 7') ? Math.min(gain, 0.5) : gain;
  };

  const closing = ['attack', 'end', 'ready'].filter((move) => legalMoves.includes(move));
  const tries = legalMoves
    .filter((move) => !closing.includes(move))
    .map((move) => ({ move, gain: leadAfter(move) }));
  const best = bestOf(tries, ({ gain }) => gain);
  return best && (best.gain >= 0 || closing.length === 0) ? best.move : closing[0];
};

export default gardener;
