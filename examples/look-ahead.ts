// A Triad bot that tries each move, and plays the one that leaves it the most cards.
import type { BotFunction } from 'homebrawl';

const bot: BotFunction<'triad'> = ({ view, legalMoves, guess }) => {
  const scores = legalMoves.map((move) => {
    const match = guess();
    match.play(move);
    return match.view(view.seat).seats[view.seat]?.score ?? 0;
  });
  return legalMoves[scores.indexOf(Math.max(...scores))];
};
export default bot;
