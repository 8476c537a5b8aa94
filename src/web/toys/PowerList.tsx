import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ToyKind } from '../../collection/toy.ts';
import type { Game } from '../../engine/game.ts';
import type { Invention } from '../../engine/invention.ts';
import { InventionFace, InventionGrid } from '../inventions/InventionCard.tsx';
import { gamesWithPowers } from '../inventions/power-games.ts';
import { wordsOf } from '../inventions/wording.ts';
import { Button } from '../parts/Button.tsx';
import { ifPlayable } from '../storage/inventions.ts';

interface PowerListProps {
  readonly bearer: ToyKind | 'hero';
  readonly powers: readonly Invention[] | undefined;
  readonly busy: boolean;
  /** Saves the toy or hero, and opens the workshop. Left out where the page must not be left. */
  readonly onOpen?: (game: Game) => void;
}

/** A toy's or a hero's powers, on its own page, with the way to the workshop. */
export function PowerList({ bearer, powers = [], busy, onOpen }: PowerListProps): ReactNode {
  const games = gamesWithPowers(bearer);
  const cards = games.flatMap((game) =>
    powers.flatMap((power) => (ifPlayable(game, power) ? { game, power } : [])),
  );
  const first = cards[0]?.game ?? games[0];
  if (!first) return null;

  return (
    <>
      {cards.length > 0 && (
        <InventionGrid>
          {cards.map(({ game, power }, place) => (
            <InventionFace
              key={place}
              {...power}
              holder={`In ${game.name}`}
              rule={wordsOf(game, power).rule}
            />
          ))}
        </InventionGrid>
      )}
      {onOpen && (
        <Button disabled={busy} onClick={() => onOpen(first)}>
          <Sparkles />{' '}
          {cards.length > 0 ? 'Save, and change its powers' : 'Save, and give it a power'}
        </Button>
      )}
    </>
  );
}
