// Gets a cheap creature attacking at once, and plays every Trainer as soon as it is of any use.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import { must } from '../../../../engine/errors.ts';
import type { ColosseumTypes, CreatureView } from '../../rules/index.ts';

const NEVER = -1;
const BASICS = ['Q', 'J', 'K', 'A'];

const lacks = ({ attackCost, energy }: CreatureView): number => attackCost - energy.length;

const sprinter: OwnBot<ColosseumTypes> = ({ view, legalMoves }) => {
  const [mine, theirs] = [must(view.seats[view.seat]), must(view.seats[1 - view.seat])];
  const hand = must(mine.hand);
  const creatures = [mine.active, ...mine.bench, theirs.active, ...theirs.bench];
  const named = (top = ''): CreatureView => must(creatures.find((one) => one?.top === top));
  const feeds = (card: string): number =>
    hand.filter((other) => other.at(-1) === card.at(-1)).length;
  const readiness = (one: CreatureView): number => one.power - 15 * Math.max(lacks(one), 0);

  function trainer(card: string, target?: string): number {
    const active = must(mine.active);
    const isFood = card.at(-1) === active.top.at(-1) && lacks(active) > 0;
    const rank = Number.parseInt(card, 10);
    if (rank === 2) return 90;
    if (rank === 7) return hand.length <= 3 || !isFood ? 15 : NEVER;
    if (isFood) return NEVER;
    if (rank === 4) return named(target).damage >= 20 ? 40 : NEVER;
    if (rank === 6)
      return 40 - Math.abs(lacks(named(target))) + Number(target === theirs.active?.top);
    if (rank === 9) return legalMoves.includes('attack') ? 30 : NEVER;
    if (rank !== 5) return 35;
    const isMine = mine.bench.includes(named(target));
    const gain = readiness(named(target)) - readiness(must((isMine ? mine : theirs).active));
    return (isMine ? gain : -gain) >= 15 ? 45 : NEVER;
  }

  return bestOf(legalMoves, (move) => {
    const [verb, card = '', target] = move.split(' ');
    switch (verb) {
      case 'active':
        return 2 * feeds(card) - BASICS.indexOf(card.charAt(0));
      case 'evolve':
        return 100 + Number(target === mine.active?.top);
      case 'bench':
        return 80 + feeds(card);
      case 'energy':
        if (lacks(named(target)) <= 0) return NEVER;
        return (target === mine.active?.top ? 70 : 60) - lacks(named(target));
      case 'play':
        return trainer(card, target);
      case 'promote':
        return readiness(named(card)) + 5 * feeds(card);
      case 'pummel':
        return named(card).damage - named(card).hp;
      case 'take':
        return Number(card.at(-1) === theirs.active?.top.at(-1));
      case 'discard':
        return Number(card.at(-1) !== mine.active?.top.at(-1));
      case 'retreat':
        return lacks(must(mine.active)) > 0 && lacks(named(card)) <= 0 ? 20 : NEVER;
      default:
        return Number(verb === 'attack');
    }
  });
};

export default sprinter;
