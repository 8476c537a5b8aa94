import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { poolOf } from '../../../collection/pool.ts';
import { measureOf } from '../../../collection/seating.ts';
import { STARTER_CHARACTERS } from '../../../collection/starter.ts';
import { evenedOut, findMismatch } from '../../../collection/strength.ts';
import type { Pool } from '../../../collection/toy.ts';
import type { Game } from '../../../engine/game.ts';
import { Button } from '../../parts/Button.tsx';
import { Offer } from '../../parts/Offer.tsx';

const BORROWED = poolOf(STARTER_CHARACTERS);

interface StrengthNoticeProps<S> {
  readonly game: Game;
  readonly names: readonly string[];
  readonly seats: readonly S[];
  readonly onChange: (seats: readonly S[]) => void;
}

/** Warns when one seat's cards are much stronger than another's, and offers to scale them. */
export function StrengthNotice<S extends { readonly pool?: Pool }>(
  props: StrengthNoticeProps<S>,
): ReactNode {
  const { game, names, seats, onChange } = props;
  const measure = measureOf(game);
  const pools = seats.map((seat) => seat.pool ?? BORROWED);
  const mismatch = findMismatch(pools, measure);
  if (!mismatch) return null;

  const whose = (seat: number): string => (names[seat] === 'You' ? 'Your' : `${names[seat]}’s`);
  const { strongest, weakest, ratio } = mismatch;
  const weaker = whose(weakest).replace(/^Your$/, 'yours');
  const scale = (): void => {
    const even = evenedOut(pools, measure);
    onChange(
      seats.map((seat, at) => (even[at] === pools[at] ? seat : { ...seat, pool: even[at] })),
    );
  };

  return (
    <Offer text={`${whose(strongest)} toys are ${ratio.toFixed(1)} times as strong as ${weaker}.`}>
      <Button onClick={scale}>
        <Scale /> Even out the toys
      </Button>
    </Offer>
  );
}
