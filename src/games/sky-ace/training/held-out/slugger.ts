// Goes wherever it would have the most hits, throws them all, and blocks no more than it must.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import { must } from '../../../../engine/errors.ts';
import { cardOf } from '../../../../engine/playing-cards.ts';
import { bandOf } from '../../rules/frequencies.ts';
import type { SkyAceTypes } from '../../rules/index.ts';
import { attackBetween, squareOf, stepsBetween } from '../../rules/squares.ts';
import type { SeatView } from '../../rules/view.ts';

const band = (card: string): number => bandOf(cardOf(card));

const slugger: OwnBot<SkyAceTypes> = ({ view, legalMoves, random }) => {
  const me = must(view.seats[view.seat]);
  const enemies = view.seats.filter(
    (other) => other !== me && other.at && (me.team === null || other.team !== me.team),
  );

  /** A laid card still counts, since one of the two heroes stands on it. */
  function hitsOn(enemy: SeatView, from: string, stays: string | null): number {
    const attack = attackBetween(squareOf(from), squareOf(must(enemy.at)));
    const cards = [...must(me.hand), must(stays)];
    const hits = cards.filter((card) => band(card) === me.hero.attacks.indexOf(attack)).length;
    // Under the classic defence, an attack that the enemy seldom makes is one that it seldom blocks.
    const opening = view.rules.defence === 'classic' ? enemy.hero.attacks.indexOf(attack) : 0;
    return hits > 1 ? hits + opening * 0.6 : hits;
  }

  return bestOf(legalMoves, (move) => {
    const [verb, first = '', second = ''] = move.split(' ');
    const cards = move.split(' ').filter((word) => must(me.hand).includes(word));
    switch (verb) {
      case 'move': {
        const near = enemies.filter(({ at }) => stepsBetween(must(at), second) === 1);
        const hits = near.map((enemy) => hitsOn(enemy, second, enemy.card));
        return Math.max(0, ...hits) + band(first) / 10 + random() / 10;
      }
      case 'knockback':
        return hitsOn(must(view.seats[Number(second)]), must(me.at), me.card) + band(first) / 10;
      case 'attack':
        return 1 + cards.length - must(view.seats[Number(first)]).life / 10;
      case 'block':
        return -Math.abs(must(view.attack).hits - cards.length);
      case 'pass':
      case 'discard':
        return cards.length > 0 ? band(first) : 0;
      default:
        return random() / 10;
    }
  });
};

export default slugger;
