// Holds one move to the conditions that the legal moves are listed by.

import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { cardName, cardOf, SUITS, type Card, type Suit } from '../../../engine/playing-cards.ts';
import { count, listed } from '../../../engine/words.ts';
import type { Verdict, Why } from '../../../kit/why.ts';
import { destinations, isFree, rangeOf } from './board.ts';
import { attackBand, bonusHits, defenceBand, NO_SUIT, suitsToName } from './combat.ts';
import { landingOf, mayAttack, mayKnockBack, mayLay, mayPlace, TAKEN } from './conditions.ts';
import { bandOf, frequencyOf, type Band } from './frequencies.ts';
import { FREQUENCY_CARDS, POWER_NAMES } from './hero.ts';
import { lays } from './legal.ts';
import type { MoveParts, Verb } from './moves.ts';
import { attackBetween, colourAt, distance, squareOf, type Square } from './squares.ts';
import { fighterOf, nextToPlace, strikeOf, toMove, type Phase, type State } from './state.ts';

const ASKED: Readonly<Record<Phase, { verbs: readonly Verb[]; otherwise: string }>> = {
  setup: { verbs: ['setup'], otherwise: 'Every hero must be placed first.' },
  lay: {
    verbs: ['move', 'knockback', 'pass'],
    otherwise: 'A turn begins with laying a card, to move or to knock an enemy back.',
  },
  attack: { verbs: ['attack', 'hold'], otherwise: 'Now you must attack or hold.' },
  block: { verbs: ['block'], otherwise: 'You are under attack: block, even if with no cards.' },
  discard: { verbs: ['discard'], otherwise: 'You must discard down to your hand size first.' },
  over: { verbs: [], otherwise: 'The game is over.' },
};

/** It takes a move's parts, since one that is far from legal has no integer. */
export function allows(state: State, parts: MoveParts, why: Why): Verdict {
  const { verbs, otherwise } = ASKED[state.phase];
  if (!verbs.includes(parts.verb)) return why(otherwise);

  const fighter = fighterOf(state, must(toMove(state)));
  const cards = cardsOf(parts);
  const missing = cards.find((card) => !fighter.hand.includes(card));
  if (missing !== undefined) return why(`The ${cardName(missing)} is not in your hand.`);

  switch (parts.verb) {
    case 'setup': {
      const next = nextToPlace(state);
      if (parts.seat === next) return mayPlace(state, next, squareOf(parts.square), why);
      const card = cardName(fighterOf(state, next).card);
      return why(`Heroes are placed in order, and the one on the ${card} is next.`);
    }
    case 'move': {
      const square = squareOf(parts.square);
      if (!destinations(state, fighter).includes(square)) return why(wrongStep(state, square));
      return mayLay(state, cardOf(parts.card), square, why);
    }
    case 'knockback':
      if (!mayKnockBack(state, parts.target, why)) return false;
      return mayLay(state, cardOf(parts.card), landingOf(state, parts.target), why);
    case 'pass':
      if (lays(state).length > 0) return why('You may pass only when you cannot lay any card.');
      if (cards.length > 0 || fighter.hand.length === 0) return true;
      return why('To pass, you must discard one of your cards.');
    case 'attack':
      return mayAttack(state, parts.target, why) && allowsHits(state, parts.target, cards, why);
    case 'block':
      return allowsBlocks(state, parts.suit, cards, why);
    default:
      return true;
  }
}

function cardsOf(parts: MoveParts): Card[] {
  if ('cards' in parts) return parts.cards.map(cardOf);
  return 'card' in parts && parts.card !== null ? [cardOf(parts.card)] : [];
}

/** For a square that is not one of the hero's destinations. */
function wrongStep(state: State, square: Square): string {
  const fighter = fighterOf(state, state.turn);
  if (!isFree(state, square)) return TAKEN;
  if (distance(fighter.at, square) > 1) {
    return 'You move one square at a time, and that square is not next to yours.';
  }
  const present = rangeOf(state, fighter, fighter.at);
  const range = rangeOf(state, fighter, square);
  if (range > present) {
    const steps = `${count(range, 'step')} from the nearest enemy, and you are ${present}`;
    return `You may not move away from the fight: that square is ${steps}.`;
  }
  return present > 2
    ? 'You must move next to another hero, or closer to an enemy.'
    : 'You must move next to another hero, and that square touches none.';
}

function allowsHits(state: State, target: Seat, cards: readonly Card[], why: Why): Verdict {
  const attacker = fighterOf(state, state.turn);
  const other = fighterOf(state, target);
  const hitsWith = `Your ${POWER_NAMES[attackBetween(attacker.at, other.at)]} attack hits with`;
  const band = attackBand(attacker, other);
  if (!allMatch(cards, band, hitsWith, why)) return false;
  const bonus = bonusHits(state, attacker, other);
  if (cards.length + bonus > 0) return true;
  const penalty = bonus < 0 ? `, and an invention takes ${-bonus} away` : '';
  return why(`An attack needs at least one hit${penalty}. ${hitsWith} ${wanted(band)}.`);
}

function allowsBlocks(state: State, suit: Suit | null, cards: readonly Card[], why: Why): Verdict {
  const target = fighterOf(state, strikeOf(state).target);
  const allowed = suitsToName(state.rules, state.origin, target);
  const named = suit ? SUITS.indexOf(suit) : NO_SUIT;
  if (allowed.includes(named)) {
    const band = defenceBand(state.rules, fighterOf(state, state.turn), target, named);
    return allMatch(cards, band, 'Here you block with', why);
  }
  if (allowed.includes(NO_SUIT)) return why('A suit is named only on a Joker, when suits defend.');
  const suits = allowed.map((index) => must(SUITS[index]));
  const colour = colourAt(state.origin, target.at);
  return why(`You stand on a Joker on a ${colour} square, so name ${listed(suits, 'or')}.`);
}

function allMatch(cards: readonly Card[], band: Band, opening: string, why: Why): Verdict {
  const stray = cards.find((card) => bandOf(card) !== band);
  return stray === undefined || why(`${opening} ${wanted(band)}, not the ${cardName(stray)}.`);
}

function wanted(band: Band): string {
  return FREQUENCY_CARDS[frequencyOf(band)];
}
