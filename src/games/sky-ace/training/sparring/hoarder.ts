// Saves up its longest run for one big blow, and lays or throws away its odd cards meanwhile.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import type { SkyAceTypes } from '../../rules/index.ts';
import { partsOf } from '../../rules/moves.ts';
import { attacksOf, laysOf } from '../../rules/stakes.ts';
import { cardsPlayed, runOf } from '../reading.ts';

const BIG_BLOW = 4;

const play: OwnBot<SkyAceTypes> = ({ view, legalMoves }) => {
  const enough = Math.min(BIG_BLOW, view.seats[view.seat]?.handSize ?? 0);
  const lay = bestOf(laysOf(view), ({ verb, card, attacks }) => {
    const hits = attacks[0]?.hits ?? 0;
    if (verb === 'setup') return hits;
    return (hits >= enough ? 10 * hits : 0) - runOf(view, card);
  });
  if (lay) return lay.move;

  return bestOf(legalMoves, (move) => {
    const parts = partsOf(move);
    if (parts.verb === 'discard') return -runOf(view, parts.card);
    if (parts.verb !== 'attack') return cardsPlayed(move);
    const bonus = attacksOf(view).find(({ target }) => target === parts.target)?.bonus ?? 0;
    const isSpare = parts.cards.length === 1 && runOf(view, parts.cards[0] ?? '') === 1;
    return parts.cards.length + bonus >= enough || isSpare ? parts.cards.length : -2;
  });
};

export default play;
