// Picks out the few moves that take the most cards, and then asks of each: what could they take back?

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import { must } from '../../../../engine/errors.ts';
import type { Match } from '../../../../engine/match.ts';
import type { TriadTypes } from '../../rules/index.ts';

const MOVES_WORTH_A_LOOK = 6;
const CORNERS = ['1', '3', '7', '9'];

function after(match: Match<TriadTypes>, move: string): Match<TriadTypes> {
  const next = match.clone();
  next.play(move);
  return next;
}

const secondLook: OwnBot<TriadTypes> = ({ view, legalMoves, guess, random }) => {
  if (view.turnNumber === 0) {
    return bestOf(legalMoves, (move) => {
      const { top, right, bottom, left } = must(view.cards[move.slice('pick '.length)]);
      // Its best corner.
      return Math.max(top, bottom) + Math.max(left, right);
    });
  }

  const owned = (match: Match<TriadTypes>): number => must(match.view(null).seats[view.seat]).score;
  const table = guess();
  const shortList = legalMoves
    .map((move) => {
      const match = after(table, move);
      const appeal = owned(match) + (CORNERS.includes(move.slice(-1)) ? 0.4 : 0) + random() / 2;
      return { move, match, appeal };
    })
    .sort((one, other) => other.appeal - one.appeal)
    .slice(0, MOVES_WORTH_A_LOOK);

  return bestOf(shortList, ({ match }) => {
    const left = match.legalMoves().map((reply) => owned(after(match, reply)));
    if (left.length === 0) return owned(match);
    const average = left.reduce((sum, cards) => sum + cards, 0) / left.length;
    return Math.min(...left) + average / 2;
  })?.move;
};

export default secondLook;
