// Expects the worst: that a rival holds the best card that they could. Beats it as cheaply as it
// can, and otherwise gives up its poorest card.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import { STATS, type Stat } from '../../../../collection/toy.ts';
import { must } from '../../../../engine/errors.ts';
import type { Card } from '../../rules/cards.ts';
import type { ChallengeTypes } from '../../rules/index.ts';

const worrier: OwnBot<ChallengeTypes> = ({ view, legalMoves, random }) => {
  const cardOf = (id = ''): Card => must(view.cards[id]);
  const me = must(view.seats[view.seat]);
  const deck = must(me.deck).map(cardOf);
  // An item is precious until it is spent, and one high stat beats two fair ones.
  const strength = (card: Card): number =>
    card.kind === 'item' && view.rules.itemSwitch && !me.spent.includes(card.id)
      ? 200
      : Math.hypot(...STATS.map((stat) => card[stat]));

  function feared(seat: number, stat: Stat): Card {
    const { pool, resting, shown, deckCount } = must(view.seats[seat]);
    const ids = shown.length === deckCount ? shown : pool.filter((id) => !resting.includes(id));
    return must(bestOf(ids.map(cardOf), (card) => card[stat]));
  }

  if (view.turnNumber === 0) {
    return bestOf(legalMoves, (move) => strength(cardOf(move.split(' ')[1])));
  }

  if (!view.challenge) {
    return bestOf(legalMoves, (move) => {
      const [, seat, stat, id] = move.split(' ') as [string, string, Stat, string];
      const margin = cardOf(id)[stat] - feared(Number(seat), stat)[stat];
      // With no sure thing, it bluffs with a card that it can spare.
      return margin >= 0 ? 1000 + margin : margin - 2 * strength(cardOf(id)) + 10 * random();
    });
  }

  const { challenger, called, stat, card: faceUp } = view.challenge;
  const threat = faceUp ? cardOf(faceUp) : feared(challenger, called);
  const cheapest = (cards: Card[]): Card | undefined => bestOf(cards, (card) => -strength(card));
  const bestIn = (one: Stat): Card => must(bestOf(deck, (card) => card[one]));

  const winner = cheapest(deck.filter((card) => card[stat] >= threat[stat]));
  if (winner) return `respond ${winner.id}`;

  const marginAfter = (move: string): number => {
    const other = move.split(' ')[2] as Stat;
    return bestIn(other)[other] - threat[other];
  };
  const escapes = legalMoves.filter((move) => move.startsWith('switch') && marginAfter(move) > 0);
  if (escapes.length > 0) return bestOf(escapes, marginAfter);

  const bonus = view.rules.allIn ? view.rules.allInBonus : 0;
  const trader = cheapest(deck.filter((card) => card[stat] + bonus > threat[stat]));
  if (trader) return `respond ${trader.id} all-in`;
  return `respond ${must(cheapest(deck)).id}${bonus > 0 && deck.length > 1 ? ' all-in' : ''}`;
};

export default worrier;
