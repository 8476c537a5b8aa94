// Where the cards of a pile lie. Lengths are in card widths.
import { copiesIn } from './copies.ts';

export const MOST_FACES = 6;
const MOST_BACKS = 5;
const STEPS = { squared: 0.035, held: 0.2, toFirstFace: 0.4, apart: 1.06 };
/** How far the last face may lie from the first. */
const REACH = { narrow: 1.1, roomy: 3.2 };

interface Fanned {
  readonly key: string;
  /** Null for a back. */
  readonly id: string | null;
  readonly at: number;
}

interface Manner {
  /** Its backs make a neat deck. */
  readonly isSquared: boolean;
  readonly isRoomy: boolean;
}

/** The top few backs, and then the top few faces. `breadth` is where the last of them lies. */
export function fanOf(
  known: readonly string[],
  unknown: number,
  { isSquared, isRoomy }: Manner,
): { readonly cards: readonly Fanned[]; readonly breadth: number } {
  const drawn = Math.min(unknown, MOST_BACKS);
  const backs = Array.from({ length: drawn }, (_, place) => ({
    key: `back ${unknown - drawn + place}`,
    id: null,
    at: place * (isSquared ? STEPS.squared : STEPS.held),
  }));

  const top = copiesIn(known).slice(-MOST_FACES);
  const lastBack = backs.at(-1);
  const first = lastBack ? lastBack.at + STEPS.toFirstFace : 0;
  const reach = isRoomy ? REACH.roomy : REACH.narrow;
  const step = Math.min(STEPS.apart, reach / Math.max(1, top.length - 1));
  const faces = top.map(({ key, thing }, place) => ({ key, id: thing, at: first + place * step }));

  const cards = [...backs, ...faces];
  return { cards, breadth: cards.at(-1)?.at ?? 0 };
}
