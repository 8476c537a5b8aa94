// examples/ripples.ts as boardgame.io's tutorial would write it, with no undo history kept.
import type { Ctx, ListedMove, State } from './library.ts';
import type { Version } from './player.ts';

export interface G {
  /** Each cell's owner. */
  readonly pond: (number | null)[];
  splash: number | null;
}

const SIZE = 5;
const LINE = 4;
const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
] as const;

const rowOf = (cell: number): number => Math.floor(cell / SIZE);
const CROSSES = CELLS.map((cell) =>
  CELLS.filter((other) => rowOf(other) === rowOf(cell) || other % SIZE === cell % SIZE),
);

function padsOf({ pond, splash }: G): number[] {
  const rippling = (CROSSES[splash ?? -1] ?? []).filter((cell) => pond[cell] === null);
  return rippling.length > 0 ? rippling : CELLS.filter((cell) => pond[cell] === null);
}

function makesLine({ pond }: G, cell: number): boolean {
  const run = (right: number, down: number): number => {
    for (let far = 1; ; far++) {
      const [column, row] = [(cell % SIZE) + right * far, rowOf(cell) + down * far];
      if (column < 0 || column >= SIZE || pond[row * SIZE + column] !== pond[cell]) return far - 1;
    }
  };
  return DIRECTIONS.some(([right, down]) => 1 + run(right, down) + run(-right, -down) >= LINE);
}

function enumerate(G: G): ListedMove[] {
  return padsOf(G).map((pad) => ({ move: 'land', args: [pad] }));
}

export const RIPPLES: Version<G> = {
  enumerate,
  create: (invalidMove) => ({
    name: 'ripples',
    disableUndo: true,
    setup: (): G => ({ pond: CELLS.map(() => null), splash: null }),
    turn: { minMoves: 1, maxMoves: 1 },

    moves: {
      land({ G, ctx }: State<G>, pad: number): string | undefined {
        if (!padsOf(G).includes(pad)) return invalidMove;
        G.pond[pad] = Number(ctx.currentPlayer);
        G.splash = pad;
        return undefined;
      },
    },

    endIf({ G }: State<G>): Ctx['gameover'] {
      if (G.splash !== null && makesLine(G, G.splash)) return { winner: String(G.pond[G.splash]) };
      return G.pond.includes(null) ? undefined : { draw: true };
    },
  }),
};
