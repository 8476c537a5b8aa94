import type { Move, MoveForm } from '../../../engine/game.ts';
import { moveCodec, NONE, PLAYING_CARD, PLAYING_CARD_OR_NONE } from '../../../kit/move-codec.ts';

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

/** `card` comes from a hand, and `target` is the top card of a creature. */
const GRAMMAR = {
  active: { card: PLAYING_CARD },
  bench: { card: PLAYING_CARD },
  ready: {},
  energy: { card: PLAYING_CARD, target: PLAYING_CARD },
  evolve: { card: PLAYING_CARD, target: PLAYING_CARD },
  play: { card: PLAYING_CARD, target: PLAYING_CARD_OR_NONE },
  retreat: { target: PLAYING_CARD },
  attack: {},
  end: {},
  take: { card: PLAYING_CARD },
  pummel: { target: PLAYING_CARD },
  promote: { target: PLAYING_CARD },
  discard: { card: PLAYING_CARD },
};
export type Verb = keyof typeof GRAMMAR;

const codec = moveCodec(GRAMMAR, MOVE_FORMS);
export const { code, verbs, verbIn, formatMove, parseMove, partsOf } = codec;
export const cardIn = codec.reader('card', NONE);
export const targetIn = codec.reader('target', NONE);

export const READY = code.ready();
export const ATTACK = code.attack();
export const END = code.end();

/** For text that is already trusted, such as a legal move's. */
export function moveOf(text: string): Move {
  return parseMove(null, text.split(' '));
}
