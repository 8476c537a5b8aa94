// Hides its low ranks against edges and other cards, and takes only what is safe to take.

import { HIGHEST_RANK, SIDES } from '../../../../collection/toy.ts';
import { must } from '../../../../engine/errors.ts';
import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import { CELLS, sideToward } from '../../rules/grid.ts';
import type { TriadTypes } from '../../rules/index.ts';
import { partsOf } from '../../rules/moves.ts';
import { previewOf } from '../../rules/stakes.ts';

/** In ranks left open. */
const CAPTURE = 4;

const turtle: OwnBot<TriadTypes> = ({ view, legalMoves, random }) =>
  bestOf(legalMoves, (move) => {
    const parts = partsOf(move);
    const card = must(view.cards[parts.card]);
    const ranks = SIDES.map((side) => card[side]);
    if (parts.verb === 'pick') return Math.max(...ranks) + random();

    const open = CELLS.filter((cell) => view.board[cell] === null)
      .map((cell) => ranks[sideToward(parts.cell - 1, cell)])
      .filter((rank) => rank !== undefined);
    const { boost, captures } = previewOf(view, parts.card, parts.cell);
    return Math.min(HIGHEST_RANK, ...open) + boost + CAPTURE * captures.length + random();
  });

export default turtle;
