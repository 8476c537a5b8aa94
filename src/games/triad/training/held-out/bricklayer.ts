// Takes what plain captures it can, and turns its low ranks to the wall or to other cards.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import { must } from '../../../../engine/errors.ts';
import type { TriadTypes } from '../../rules/index.ts';

const SIDES = [
  { side: 'top', facing: 'bottom', across: 0, down: -1 },
  { side: 'right', facing: 'left', across: 1, down: 0 },
  { side: 'bottom', facing: 'top', across: 0, down: 1 },
  { side: 'left', facing: 'right', across: -1, down: 0 },
] as const;

const CAPTURE = 10;
const SAFE_RANK = 9;

const bricklayer: OwnBot<TriadTypes> = ({ view, legalMoves, random }) =>
  bestOf(legalMoves, (move) => {
    const [verb, id = '', number] = move.split(' ');
    const card = must(view.cards[id]);
    const ranks = card.top + card.right + card.bottom + card.left;
    if (verb === 'pick') return ranks;

    const cell = Number(number) - 1;
    const element = view.elements[cell];
    const fit = element === card.element ? 1 : -1;
    const boost = element ? fit : 0;
    // Of two cards that do as well, the weaker goes first.
    let score = random() - ranks / 5;

    for (const { side, facing, across, down } of SIDES) {
      const [column, row] = [(cell % 3) + across, Math.floor(cell / 3) + down];
      if (Math.min(column, row) < 0 || Math.max(column, row) > 2) continue;
      const rank = card[side] + boost;
      const next = view.board[row * 3 + column];
      if (!next) {
        score -= Math.max(SAFE_RANK - rank, 0);
      } else if (next.owner === view.seat) {
        score += Math.max(SAFE_RANK - must(view.cards[next.card])[facing], 0) / 2;
      } else if (rank > must(view.cards[next.card])[facing] + next.boost) {
        score += CAPTURE;
      }
    }
    return score;
  });

export default bricklayer;
