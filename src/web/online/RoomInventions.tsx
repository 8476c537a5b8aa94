import type { ReactNode } from 'react';
import { inventionsIn } from '../../engine/invention.ts';
import { Names } from '../../engine/names.ts';
import type { Rules } from '../../engine/options.ts';
import type { Lobby } from '../../protocol/lobby.ts';
import { withBrought } from '../inventions/in-play.ts';
import { InventionCard, InventionGrid } from '../inventions/InventionCard.tsx';
import { Aside } from '../parts/Page.tsx';
import type { Visit, VisitProps } from './visit.ts';

/** The room's rules, with the powers that its seats bring. */
export function rulesOfRoom(
  { game, lobby }: Pick<Visit, 'game' | 'lobby'>,
  settings: readonly object[] = lobby.seats.map((seat) => seat.settings),
): Rules {
  return withBrought(game, lobby.rules, settings).rules;
}

export function namesInRoom({ seats }: Lobby): Names {
  return new Names(seats.map(({ name }, seat) => name ?? `Player ${seat + 1}`));
}

interface RoomInventionsProps extends VisitProps {
  /** The seats' settings under a proposal. Only the powers that they would bring are shown. */
  readonly proposed?: readonly object[];
}

/** Every invention that the game will have, for all to read before they are ready. */
export function RoomInventions({ visit, proposed }: RoomInventionsProps): ReactNode {
  const { game, lobby } = visit;
  const names = namesInRoom(lobby);
  const listed = proposed ? inventionsIn(lobby.rules).length : 0;
  const inventions = inventionsIn(rulesOfRoom(visit, proposed)).slice(listed);
  if (inventions.length === 0) return null;

  return (
    <>
      <Aside>
        {proposed
          ? 'These powers would be in play.'
          : 'This game has inventions. Read them before you say that you are ready.'}
      </Aside>
      <InventionGrid>
        {inventions.map((invention) => (
          <InventionCard key={invention.id} {...{ game, invention, names }} />
        ))}
      </InventionGrid>
    </>
  );
}
