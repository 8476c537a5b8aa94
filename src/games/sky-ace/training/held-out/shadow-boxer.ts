// Imagines a few hands for its rivals and plays each blow through in its head. It keeps its cards
// unless they would hurt somebody.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import { must } from '../../../../engine/errors.ts';
import type { Match } from '../../../../engine/match.ts';
import type { SkyAceTypes } from '../../rules/index.ts';

const HANDS_IMAGINED = 3;
const CARD_SPENT = 0.02;

const wordsIn = (move: string): number => move.split(' ').length;

/** The turn goes on with every card thrown and every card blocked. */
function playThrough(match: Match<SkyAceTypes>, move: string): void {
  match.play(move);
  for (const verb of ['attack', 'block']) {
    const moves = match.legalMoves().filter((next) => next.startsWith(verb));
    const fullest = bestOf(moves, wordsIn);
    if (fullest) match.play(fullest);
  }
}

const shadowBoxer: OwnBot<SkyAceTypes> = ({ view, legalMoves, guess, random }) => {
  if (view.phase === 'setup' || view.phase === 'discard') {
    // Royals, Aces and Jokers match least often.
    return bestOf(legalMoves, (move) => Number(/ [JQKAX]/.test(move)) + random());
  }

  const { team } = must(view.seats[view.seat]);
  const lifeAhead = (match: Match<SkyAceTypes>): number =>
    match.view(null).seats.reduce((sum, other, seat) => {
      const isFriend = seat === view.seat || (team !== null && other.team === team);
      return sum + (isFriend ? other.life : -other.life);
    }, 0);

  const tables = Array.from({ length: view.phase === 'block' ? 1 : HANDS_IMAGINED }, guess);
  return bestOf(legalMoves, (move) => {
    let life = 0;
    for (const table of tables) {
      const trial = table.clone();
      playThrough(trial, move);
      life += lifeAhead(trial) / tables.length;
    }
    // An attack is worth making on a hope, and a block only for what it saves.
    return (
      life + wordsIn(move) * (view.phase === 'attack' ? CARD_SPENT : -CARD_SPENT) + random() / 100
    );
  });
};

export default shadowBoxer;
