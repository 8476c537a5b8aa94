import { must } from '../../../engine/errors.ts';
import type { Move, MoveForm } from '../../../engine/game.ts';
import { refuseShape } from '../../../engine/moves.ts';
import { codeOf, parseCard, type Card, type CardCode } from '../../../engine/playing-cards.ts';

export const VERBS = [
  'active',
  'bench',
  'ready',
  'energy',
  'evolve',
  'play',
  'retreat',
  'attack',
  'end',
  'take',
  'pummel',
  'promote',
  'discard',
] as const;
export type Verb = (typeof VERBS)[number];

export const MOVE_FORMS: readonly MoveForm[] = [
  { usage: 'active <card>', help: 'In set-up, lay your active creature face down.' },
  { usage: 'bench <card>', help: 'Put a Jack, Queen, King or Ace on your bench.' },
  { usage: 'ready', help: 'Finish your set-up.' },
  { usage: 'energy <card> <creature>', help: 'Attach a number card to a creature of its suit.' },
  { usage: 'evolve <card> <creature>', help: 'Lay the next card of its suit on a creature.' },
  { usage: 'play <card>', help: 'Play a 2, 3, 7, 8, 9 or 10 as a Trainer.' },
  { usage: 'play <card> <creature>', help: 'Play a 4, 5 or 6 as a Trainer on a creature.' },
  { usage: 'retreat <creature>', help: 'Swap your active creature with this benched one.' },
  { usage: 'attack', help: 'Attack, which ends your turn.' },
  { usage: 'end', help: 'End your turn without attacking.' },
  { usage: 'take <card>', help: 'After Evil Bill, pick the card that your rival loses.' },
  { usage: 'pummel <creature>', help: 'Pick the benched creature that Pummel hits.' },
  { usage: 'promote <creature>', help: 'After a knock-out, pick your new active creature.' },
  { usage: 'discard <card>', help: 'Throw a card away, down to the hand limit.' },
];

/** In place of a card or a target that a move does not have. */
export const NONE = 63;

// A move is six bits for its target, six for its card, and its verb above them.
const CARD_SHIFT = 6;
const VERB_SHIFT = 12;

/** Each verb's place in VERBS. */
export const VERB = Object.fromEntries(VERBS.map((verb, index) => [verb, index])) as Readonly<
  Record<Verb, number>
>;

export function encode(verb: number, card: Card = NONE, target: Card = NONE): Move {
  return (verb << VERB_SHIFT) | (card << CARD_SHIFT) | target;
}

export const READY = encode(VERB.ready);
export const ATTACK = encode(VERB.attack);
export const END = encode(VERB.end);

export function verbIn(move: Move): Verb {
  return must(VERBS[move >> VERB_SHIFT]);
}

/** The card that it takes from a hand. */
export function cardIn(move: Move): Card {
  return (move >> CARD_SHIFT) & NONE;
}

/** The top card of the creature that it names. */
export function targetIn(move: Move): Card {
  return move & NONE;
}

export function formatMove(move: Move): string {
  const named = [cardIn(move), targetIn(move)].filter((card) => card !== NONE);
  return [verbIn(move), ...named.map(codeOf)].join(' ');
}

export function parseMove([verb, ...names]: readonly string[]): Move {
  const slots = MOVE_FORMS.map((form) => form.usage.split(' '))
    .find((words) => words[0] === verb && words.length === names.length + 1)
    ?.slice(1);
  if (!slots) refuseShape(MOVE_FORMS, verb);

  const cards = names.map(parseCard);
  const named = (slot: string): Card | undefined => cards[slots.indexOf(slot)];
  return encode(VERB[verb as Verb], named('<card>'), named('<creature>'));
}

/** For text that is already trusted, such as a legal move's. */
export function moveOf(text: string): Move {
  return parseMove(text.split(' '));
}

export interface MoveParts {
  readonly verb: Verb;
  /** The card that it takes from a hand. */
  readonly card: CardCode | null;
  /** The top card of the creature that it names. */
  readonly target: CardCode | null;
}

/** Takes a legal move's text apart. */
export function partsOf(text: string): MoveParts {
  const move = moveOf(text);
  const code = (card: Card): CardCode | null => (card === NONE ? null : codeOf(card));
  return { verb: verbIn(move), card: code(cardIn(move)), target: code(targetIn(move)) };
}
