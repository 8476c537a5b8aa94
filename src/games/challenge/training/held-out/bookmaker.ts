// Puts odds on each card that a rival may hold, and makes the bet that pays best.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import { STATS, type Stat } from '../../../../collection/toy.ts';
import { must } from '../../../../engine/errors.ts';
import { sharesElement, sumOf } from '../../rules/battle.ts';
import type { Card } from '../../rules/cards.ts';
import type { ChallengeTypes } from '../../rules/index.ts';

const SWITCH = 0.7;

const bookmaker: OwnBot<ChallengeTypes> = ({ view, legalMoves, random }) => {
  const cardOf = (id = ''): Card => must(view.cards[id]);
  const canSwitch = (card: Card, seat: number): boolean =>
    card.kind === 'item' && view.rules.itemSwitch && !view.seats[seat]?.spent.includes(card.id);
  const worth = (card: Card, seat: number = view.seat): number =>
    Math.hypot(...STATS.map((stat) => card[stat])) / 130 + (canSwitch(card, seat) ? SWITCH : 0);

  // A rival will have picked the best cards, more likely than not.
  const suspects = view.seats.map(({ pool, resting, shown, deckCount }, seat) => {
    const unseen = pool.filter((id) => !resting.includes(id) && !shown.includes(id)).map(cardOf);
    const hidden = deckCount - shown.length;
    const guessed = unseen
      .sort((one, other) => worth(other, seat) - worth(one, seat))
      .map((card, place) => ({ card, odds: place < hidden ? 0.8 : 0.25 * Math.sign(hidden) }));
    return [...shown.map((id) => ({ card: cardOf(id), odds: 1 })), ...guessed];
  });

  function lead(seat: number, stat: Stat, mine: Card): number {
    const noneHas = (test: (card: Card) => boolean): number =>
      must(suspects[seat]).reduce((all, { card, odds }) => all * (test(card) ? 1 - odds : 1), 1);
    const holdsIn = (one: Stat): number => noneHas((card) => card[one] > mine[one]);
    const unswitched = noneHas((card) => canSwitch(card, seat));
    const holds = unswitched * holdsIn(stat) + (1 - unswitched) * Math.min(...STATS.map(holdsIn));
    return holds - 2 * (1 - holds) * worth(mine) + mine[stat] / 500 + random() / 20;
  }

  function answer(stat: Stat, mine: Card, declared: string[] = []): number {
    const { challenger, called, card: faceUp } = must(view.challenge);
    const [allIn, elemental] = [declared.includes('all-in'), declared.includes('elemental')];
    let [gain, weights] = [0, 0];
    for (const { card, odds } of must(suspects[challenger])) {
      if (faceUp && card.id !== faceUp) continue;
      // People mostly call a stat that their card is good at.
      const weight = odds * (card[called] + 10) ** 8;
      const { total } = sumOf(view.rules, mine[stat], allIn, elemental, sharesElement(mine, card));
      if (total > card[stat]) gain += weight * worth(card, challenger);
      if (total < card[stat] || allIn) gain -= weight * worth(mine);
      weights += weight;
    }
    return gain / weights - worth(mine) / 50;
  }

  return bestOf(legalMoves, (move) => {
    const [verb, first, ...rest] = move.split(' ');
    if (verb === 'pick') return worth(cardOf(first));
    if (verb === 'challenge') return lead(Number(first), rest[0] as Stat, cardOf(rest[1]));
    if (verb === 'respond') return answer(must(view.challenge).stat, cardOf(first), rest);
    const deck = must(view.seats[view.seat]?.deck);
    return Math.max(...deck.map((id) => answer(rest[0] as Stat, cardOf(id)))) - SWITCH / 2;
  });
};

export default bookmaker;
