// Triad's default rules as boardgame.io's tutorial would write them, with every saving that its
// documentation offers: cards stay out of the state, and no undo history is kept.
import { ranksOf } from '../../src/collection/ranks.ts';
import { STARTER_CHARACTERS } from '../../src/collection/starter.ts';
import { must } from '../../src/engine/errors.ts';
import type { Ctx, ListedMove, RandomPlugin, State } from './library.ts';
import type { Version } from './player.ts';

/** A card is its place in the starter set. */
export interface G {
  readonly board: ({ readonly card: number; owner: number } | null)[];
  readonly hands: number[][];
  readonly first: number;
}

const RANKS = STARTER_CHARACTERS.map((toy) => must(ranksOf(toy)));
const HAND_SIZE = 5;
const DECK = [...RANKS.keys()];

const DIRECTIONS = [
  { side: 'top', facing: 'bottom', step: -3, exists: (cell: number) => cell >= 3 },
  { side: 'right', facing: 'left', step: 1, exists: (cell: number) => cell % 3 < 2 },
  { side: 'bottom', facing: 'top', step: 3, exists: (cell: number) => cell < 6 },
  { side: 'left', facing: 'right', step: -1, exists: (cell: number) => cell % 3 > 0 },
] as const;

export const TRIAD: Version<G> = { create: createTriad, enumerate };

export function createTriad(invalidMove: string): object {
  return {
    name: 'triad',
    disableUndo: true,

    setup: ({ random }: { random: RandomPlugin }): G => ({
      board: Array.from({ length: 9 }, () => null),
      hands: [0, 1].map(() => random.Shuffle(DECK).slice(0, HAND_SIZE)),
      first: random.Die(2) - 1,
    }),

    turn: {
      minMoves: 1,
      maxMoves: 1,
      order: {
        first: ({ G }: State<G>) => G.first,
        next: ({ ctx }: State<G>) => 1 - ctx.playOrderPos,
      },
    },

    moves: {
      place({ G, ctx }: State<G>, card: number, cell: number): string | undefined {
        const owner = Number(ctx.currentPlayer);
        const hand = must(G.hands[owner]);
        const place = hand.indexOf(card);
        if (place < 0 || G.board[cell] !== null) return invalidMove;

        hand.splice(place, 1);
        G.board[cell] = { card, owner };
        for (const { side, facing, step, exists } of DIRECTIONS) {
          const other = exists(cell) ? G.board[cell + step] : null;
          if (!other || other.owner === owner) continue;
          if (must(RANKS[card])[side] > must(RANKS[other.card])[facing]) other.owner = owner;
        }
        return undefined;
      },
    },

    endIf({ G }: State<G>): Ctx['gameover'] {
      if (G.board.includes(null)) return undefined;
      const count = G.board.filter((cell) => cell?.owner === 0).length + must(G.hands[0]).length;
      if (count === HAND_SIZE) return { draw: true };
      return { winner: count > HAND_SIZE ? '0' : '1' };
    },

    ai: { enumerate },
  };
}

export function enumerate(G: G, ctx: Ctx): ListedMove[] {
  const moves: ListedMove[] = [];
  for (const card of must(G.hands[Number(ctx.currentPlayer)])) {
    for (let cell = 0; cell < G.board.length; cell++) {
      if (G.board[cell] === null) moves.push({ move: 'place', args: [card, cell] });
    }
  }
  return moves;
}
