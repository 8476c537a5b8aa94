import type { Move } from '../../../engine/game.ts';
import { quote } from '../../../engine/words.ts';
import { MoveChain } from '../../../kit/move-chain.ts';
import { notationOf, NUMBER, word } from '../../../kit/move-parts.ts';
import type { Verb } from '../../../kit/moves.ts';
import { HAND_SIZE } from './cards.ts';
import { ALL_CELLS, CELLS, cellsIn, whereIs } from './grid.ts';
import { pick } from './setup.ts';
import { cardAt, emptyCells, isPicking, type TriadState } from './state.ts';
import { place } from './turn.ts';

const move = new MoveChain<TriadState>();
const CELL_NUMBERS = CELLS.map((cell) => String(cell + 1));

export const MOVES = {
  pick: move
    .during('set-up', 'The hands are settled, so place one of your cards.')
    .card('card', {
      among: ({ catalogue, mover }) => catalogue.pool(mover),
      otherwise: ({ catalogue }, card) => `${catalogue.nameOf(card)} is not in your pool.`,
      secret: true,
    })
    .require(
      ({ me }, card) => !me.hand.includes(card),
      ({ catalogue }, card) => `You have already picked ${catalogue.nameOf(card)}.`,
    )
    .does('Take a card of your pool into your hand, in secret.', pick),

  place: move
    .during(
      'turn',
      ({ me }) => `Pick your hand first: it needs ${HAND_SIZE} cards and has ${me.hand.length}.`,
    )
    .card('card', {
      from: 'hand',
      otherwise: ({ catalogue }, card) => `${catalogue.nameOf(card)} is not in your hand.`,
    })
    .index('cell', CELL_NUMBERS, {
      among: (state) => cellsIn(emptyCells(state)),
      otherwise(state, _, cell) {
        const occupant = state.catalogue.nameOf(cardAt(state, cell));
        return `A card needs an empty cell, and ${occupant} is ${whereIs(cell + 1)}.`;
      },
      unknown: (typed) => `A cell is a number from 1 to 9, not ${quote(typed)}.`,
    })
    .inWords(({ catalogue }, card, cell) => `Put ${catalogue.nameOf(card)} ${whereIs(cell + 1)}`)
    .does(
      'Put a card on an empty cell. Cells run from 1 to 9, row by row from the top left.',
      place,
    ),
};

/** Lists the usual turn's moves as the kit does, but sooner. A test holds the two together. */
export function quickened(derived: (state: TriadState) => Move[], { code }: Verb): typeof derived {
  const cellCodes = Array.from({ length: ALL_CELLS + 1 }, (_, empty) =>
    cellsIn(empty).map((cell) => code(0, cell)),
  );
  return (state) => {
    if (state.result || isPicking(state)) return derived(state);
    const { hand } = state.me;
    const cells = cellCodes[emptyCells(state)] as Move[];
    // oxlint-disable-next-line unicorn/no-new-array -- Growing a list is slower.
    const moves = new Array<Move>(hand.length * cells.length);
    for (let held = 0, end = 0; held < hand.length; held++) {
      if (held > 0 && hand[held] === hand[held - 1]) return derived(state);
      const card = code(hand[held], 0);
      for (let at = 0; at < cells.length; at++) moves[end++] = card | (cells[at] as Move);
    }
    return moves;
  };
}

/** `cell` runs from 1 to 9. */
const GRAMMAR = { pick: { card: word() }, place: { card: word(), cell: NUMBER } };

export const { partsOf } = notationOf(GRAMMAR);
