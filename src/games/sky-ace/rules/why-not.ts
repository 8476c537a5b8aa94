import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import {
  cardName,
  cardOf,
  SUITS,
  type Card,
  type CardCode,
} from '../../../engine/playing-cards.ts';
import type { Suit } from '../../../engine/playing-cards.ts';
import { count, listed } from '../../../engine/words.ts';
import { colourOf, destinations, isFree, rangeOf, touchesHero } from './board.ts';
import { attackBand, canTarget, defenceBand, NO_SUIT, suitsToName } from './combat.ts';
import { bandOf, frequencyOf, type Band } from './frequencies.ts';
import { FREQUENCY_CARDS, POWER_NAMES } from './hero.ts';
import { legalMoves } from './legal.ts';
import { verbIn, type Verb } from './moves.ts';
import type { MoveParts } from './notation.ts';
import {
  attackBetween,
  behind,
  colourAt,
  distance,
  NOWHERE,
  squareOf,
  type Square,
} from './squares.ts';
import {
  fighterOf,
  nextToPlace,
  NO_SEAT,
  strikeOf,
  toMove,
  type Phase,
  type State,
} from './state.ts';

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

const TAKEN = 'A hero already stands on that square.';

/** The rule that an illegal move breaks. */
export function brokenRule(state: State, parts: MoveParts): string {
  const { verbs, otherwise } = ASKED[state.phase];
  if (!verbs.includes(parts.verb)) return otherwise;

  const { hand } = fighterOf(state, must(toMove(state)));
  const missing = cardsOf(parts).find((card) => !hand.includes(card));
  if (missing !== undefined) return `The ${cardName(missing)} is not in your hand.`;

  switch (parts.verb) {
    case 'setup':
      return whyNotSetup(state, parts.seat, squareOf(parts.square));
    case 'move':
      return whyNotStep(state, cardOf(parts.card), squareOf(parts.square));
    case 'knockback':
      return whyNotKnockback(state, cardOf(parts.card), parts.target);
    case 'pass':
      return verbIn(must(legalMoves(state)[0])) === 'pass'
        ? 'To pass, you must discard one of your cards.'
        : 'You may pass only when you cannot lay any card.';
    case 'attack':
      return whyNotAttack(state, parts.target, parts.cards);
    case 'block':
      return whyNotBlock(state, parts.suit, parts.cards);
    default:
      return otherwise;
  }
}

function cardsOf(parts: MoveParts): Card[] {
  if ('cards' in parts) return parts.cards.map(cardOf);
  return 'card' in parts && parts.card !== null ? [cardOf(parts.card)] : [];
}

function whyNotSetup(state: State, seat: Seat, square: Square): string {
  const next = nextToPlace(state);
  const { card } = fighterOf(state, next);
  if (seat !== next) {
    return `Heroes are placed in order, and the one on the ${cardName(card)} is next.`;
  }
  if (!isFree(state, square)) return TAKEN;
  if (!touchesHero(state, square)) return 'A hero must start next to one that is already placed.';
  return wrongColour(state, card, square);
}

function whyNotStep(state: State, card: Card, square: Square): string {
  const fighter = fighterOf(state, state.turn);
  if (!isFree(state, square)) return TAKEN;
  if (distance(fighter.at, square) > 1) {
    return 'You move one square at a time, and that square is not next to yours.';
  }
  if (destinations(state, fighter).includes(square)) return wrongColour(state, card, square);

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

function whyNotKnockback(state: State, card: Card, target: Seat): string {
  if (!state.rules.knockback) return 'These house rules have no knockback.';
  if (!canTarget(state, target)) return outOfReach(state, target, 'knock back');
  const square = behind(fighterOf(state, state.turn).at, fighterOf(state, target).at);
  if (!isFree(state, square)) return 'Another hero is in the way of that knockback.';
  return wrongColour(state, card, square);
}

function whyNotAttack(state: State, target: Seat, cards: readonly CardCode[]): string {
  if (!canTarget(state, target)) return outOfReach(state, target, 'attack');
  const attacker = fighterOf(state, state.turn);
  const other = fighterOf(state, target);
  const attack = `Your ${POWER_NAMES[attackBetween(attacker.at, other.at)]} attack`;
  const band = attackBand(attacker, other);
  if (cards.length > 0) return `${attack} hits with ${mismatch(band, cards)}.`;
  return `An attack needs at least one hit. ${attack} hits with ${wanted(band)}.`;
}

function whyNotBlock(state: State, suit: Suit | null, cards: readonly CardCode[]): string {
  const target = fighterOf(state, strikeOf(state).target);
  const allowed = suitsToName(state.rules, state.origin, target);
  const named = suit ? SUITS.indexOf(suit) : NO_SUIT;
  if (allowed.includes(named)) {
    const band = defenceBand(state.rules, fighterOf(state, state.turn), target, named);
    return `Here you block with ${mismatch(band, cards)}.`;
  }
  if (allowed.includes(NO_SUIT)) return 'A suit is named only on a Joker, when suits defend.';
  const suits = allowed.map((index) => must(SUITS[index]));
  const colour = colourAt(state.origin, target.at);
  return `You stand on a Joker on a ${colour} square, so name ${listed(suits, 'or')}.`;
}

function outOfReach(state: State, target: Seat, verb: string): string {
  const fighter = fighterOf(state, state.turn);
  const other = fighterOf(state, target);
  if (other === fighter) return `You cannot ${verb} your own hero.`;
  if (other.at === NOWHERE) return 'That hero has already fallen.';
  if (other.sheet.side === fighter.sheet.side) return `You cannot ${verb} a team-mate.`;
  if (state.pushed !== NO_SEAT) return 'After a knockback, you may attack only the pushed hero.';
  const steps = distance(fighter.at, other.at);
  return `You can ${verb} only a neighbour, and that hero is ${steps} steps away.`;
}

function wrongColour(state: State, card: Card, square: Square): string {
  return `The ${cardName(card)} is ${colourOf(card)}, and that square is ${colourAt(state.origin, square)}.`;
}

function wanted(band: Band): string {
  return FREQUENCY_CARDS[frequencyOf(band)];
}

function mismatch(band: Band, cards: readonly CardCode[]): string {
  const stray = must(cards.map(cardOf).find((card) => bandOf(card) !== band));
  return `${wanted(band)}, not the ${cardName(stray)}`;
}
