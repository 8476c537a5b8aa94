// One attack across the long edge, worked out by the rules.

import { must } from '../../../engine/errors.ts';
import { FULL_DECK, isJoker, suitOf, type Card, type Suit } from '../../../engine/playing-cards.ts';
import {
  attackBand,
  damageOf,
  defenceBand,
  matches,
  NO_SUIT,
  type Stance,
} from '../rules/combat.ts';
import { bandOf, type Band } from '../rules/frequencies.ts';
import type { SkyAceRules } from '../rules/options.ts';
import { squareAt } from '../rules/squares.ts';
import { STARTER_HEROES } from '../rules/starter-heroes.ts';
import { sheetOf } from '../rules/state.ts';

const STEALTHY = must(STARTER_HEROES.findLast(({ attacks }) => attacks[0] === 'stealth'));
const UNSTEALTHY = must(STARTER_HEROES.findLast(({ attacks }) => attacks[1] === 'stealth'));
export const HEROES = [STEALTHY, UNSTEALTHY] as const;

const MOST_PLAYED = 4;

/** The cards that one hero plays, and what they come to with any that count from underfoot. */
export interface Play {
  readonly band: Band;
  readonly cards: readonly Card[];
  readonly bonus: number;
  readonly total: number;
}

export interface Fight {
  readonly attacker: Stance;
  readonly target: Stance;
  readonly hits: Play;
  readonly blocks: Play;
  readonly damage: number;
}

export function cardsOf(band: Band, suit: Suit): Card[] {
  return FULL_DECK.filter(
    (card) => !isJoker(card) && bandOf(card) === band && suitOf(card) === suit,
  );
}

export function fightOf(rules: SkyAceRules): Fight {
  const stanceOf = (seat: 0 | 1, suit: Suit): Stance => ({
    sheet: sheetOf(HEROES[seat], null, seat, rules),
    at: squareAt(seat, 0),
    card: must(cardsOf(seat, suit)[0]),
  });
  const [attacker, target] = [stanceOf(0, 'hearts'), stanceOf(1, 'spades')];
  const play = (band: Band, cards: Card[], countsUnderfoot: boolean): Play => {
    const bonus = countsUnderfoot ? matches(band, attacker, target) : 0;
    return { band, cards, bonus, total: cards.length + bonus };
  };

  const attack = attackBand(attacker, target);
  const defence = defenceBand(rules, attacker, target, NO_SUIT);
  // One card of the hand has just been laid.
  const played = Math.min(MOST_PLAYED, rules.life - 1);
  const hits = play(attack, cardsOf(attack, 'clubs').slice(0, played), rules.bonusHits);
  const blocks = play(defence, cardsOf(defence, 'diamonds').slice(-1), rules.bonusBlocks);
  return { attacker, target, hits, blocks, damage: damageOf(rules, hits.total, blocks.total) };
}
