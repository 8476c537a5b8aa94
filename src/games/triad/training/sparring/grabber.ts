// Takes all that it can with the poorest card that will do, and never thinks of the reply.

import { SIDES } from '../../../../collection/toy.ts';
import { must } from '../../../../engine/errors.ts';
import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import type { TriadTypes } from '../../rules/index.ts';
import { partsOf } from '../../rules/moves.ts';
import { previewOf } from '../../rules/stakes.ts';

/** In ranks, so more than any card has. */
const CAPTURE = 50;

const grabber: OwnBot<TriadTypes> = ({ view, legalMoves, random }) =>
  bestOf(legalMoves, (move) => {
    const parts = partsOf(move);
    const card = must(view.cards[parts.card]);
    const ranks = SIDES.reduce((sum, side) => sum + card[side], 0);
    if (parts.verb === 'pick') return ranks + random();
    return CAPTURE * previewOf(view, parts.card, parts.cell).captures.length - ranks + random();
  });

export default grabber;
