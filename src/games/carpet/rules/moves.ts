import { must, refuse } from '../../../engine/errors.ts';
import type { Move, MoveForm, Seat } from '../../../engine/game.ts';
import { listed, quote } from '../../../engine/words.ts';
import { moveCodec, type Slot } from '../../../kit/move-codec.ts';
import { word, type PartsOf } from '../../../kit/move-parts.ts';
import { findHex, floorSpan, hexAt, hexName, MOST_ROWS } from './hex.ts';
import { enemiesOf } from './sides.ts';
import { figureAt, figuresOf, figureWithId, friendAt, inPlay, pieceId, PIECES } from './state.ts';
import type { CarpetState, Figure } from './state.ts';

export const MOVE_FORMS: readonly MoveForm[] = [
  { usage: 'deploy <figure> <hex>', help: 'Put your next figure in your starting area.' },
  { usage: 'move <figure> <hex>', help: 'Move a figure up to one card length.' },
  { usage: 'follow <figure> <hex>', help: 'Bring an escort along after a move, for free.' },
  { usage: 'teleport <figure> <hex>', help: 'Use a portal to go to any free hex.' },
  { usage: 'attack <figure> <enemy>', help: 'Roll against an enemy in reach.' },
  { usage: 'stand <figure>', help: 'Stand a prone figure up.' },
  { usage: 'take <figure> <item>', help: 'Pick an item up from the floor, for free.' },
  { usage: 'give <item> <figure>', help: 'Pass an item along touching friends, for free.' },
  { usage: 'drive <figure>', help: 'Use a vehicle: pay for a move and roll for its length.' },
  { usage: 'end', help: 'End your turn.' },
];

const HEX: Slot<CarpetState, string> = {
  ...word(),
  size: hexAt(0, MOST_ROWS),
  wordAt: (_, hex) => hexName(hex),
  read: ({ field }, name) =>
    findHex(field, name) ??
    refuse('bad-move', `There is no hex ${quote(name)}: the floor runs from ${floorSpan(field)}.`),
};

/** Figures and items are kept in sets of bits, so there are fewer than 32 of each. */
function oneOf(what: string, idsIn: (state: CarpetState) => readonly string[]): typeof HEX {
  return {
    ...word(),
    size: 32,
    wordAt: (state, index) => must(idsIn(state)[index]),
    read(state, id) {
      const index = idsIn(state).indexOf(id);
      return index < 0 ? refuse('bad-move', `This game has no ${what} ${quote(id)}.`) : index;
    },
  };
}

const FIGURE = oneOf('figure', (state) => figuresOf(state, state.turn).map(({ role }) => role.id));
const ITEM = oneOf('item', ({ kit }) => kit.itemIds);

/** Its index is a `piece`. With more than two sides it is written with its seat, as in `2.boss`. */
const ENEMY: typeof HEX = {
  ...word(),
  size: PIECES,
  wordAt(state, piece) {
    const enemy = figureAt(state, piece);
    return state.teams.length > 2 ? pieceId(enemy) : enemy.role.id;
  },
  read(state, id) {
    const named = figureWithId(state, id);
    if (named) return named.piece;
    const enemies = enemiesOf(state, state.turn).filter(({ role }) => role.id === id);
    const left = enemies.filter(inPlay);
    if (left.length > 1) refuse('bad-move', `Say whose: ${listed(left.map(pieceId), 'or')}.`);
    const enemy = left[0] ?? enemies[0];
    return enemy?.piece ?? refuse('bad-move', `This game has no figure ${quote(id)}.`);
  },
};

/** One of the mover's figures; or, written with its seat, anybody's. */
const TRAVELLER: typeof HEX = {
  ...word(),
  size: FIGURE.size + PIECES,
  wordAt: (state, index) =>
    index < FIGURE.size
      ? FIGURE.wordAt(state, index)
      : pieceId(figureAt(state, index - FIGURE.size)),
  read(state, id) {
    const named = figureWithId(state, id);
    return named ? travellerIndex(state, named) : FIGURE.read(state, id);
  },
};

/** What `code.teleport` takes for a figure of any side. */
export function travellerIndex(state: CarpetState, { seat, role, piece }: Figure): number {
  return seat === state.turn ? role.index : FIGURE.size + piece;
}

/** The seat and the id of the `figure` among a move's parts. Only a teleport's may be another side's. */
export function figureNamed(mover: Seat, figure: string): { seat: Seat; id: string } {
  const [, seat = mover, id = figure] = /^(\d)\.(.+)$/.exec(figure) ?? [];
  return { seat: Number(seat), id };
}

/** The seat and the id of the `enemy` among a move's parts. */
export function enemyNamed(mover: Seat, enemy: string): { seat: Seat; id: string } {
  return figureNamed(1 - mover, enemy);
}

/** `figure` is one of the mover's. For `give`, it is the one that receives the item. */
const GRAMMAR = {
  deploy: { figure: FIGURE, hex: HEX },
  move: { figure: FIGURE, hex: HEX },
  follow: { figure: FIGURE, hex: HEX },
  teleport: { figure: TRAVELLER, hex: HEX },
  attack: { figure: FIGURE, enemy: ENEMY },
  stand: { figure: FIGURE },
  take: { figure: FIGURE, item: ITEM },
  give: { item: ITEM, figure: FIGURE },
  drive: { figure: FIGURE },
  end: {},
};
export type MoveParts = PartsOf<typeof GRAMMAR>;

const codec = moveCodec(GRAMMAR, MOVE_FORMS);
export const { code, verbs, verbIn, formatMove, parseMove, partsOf: moveParts } = codec;
export const figureIn = codec.reader('figure');
export const targetIn = codec.reader(['hex', 'enemy', 'item']);

/** The figure that a move names first. */
export function actorIn(state: CarpetState, move: Move): Figure {
  const index = figureIn(move);
  return index < FIGURE.size ? friendAt(state, index) : figureAt(state, index - FIGURE.size);
}

export const END_TURN = code.end();
/** What the next hex adds to a move or a follow, and to a teleport. */
export const HEX_STEP = code.move(0, 1) - code.move(0, 0);
export const TELEPORT_STEP = code.teleport(0, 1) - code.teleport(0, 0);
