import type { ReactNode } from 'react';
import { GameScreen } from '../play/GameScreen.tsx';
import { useSignal } from '../storage/signal.ts';
import type { OnlineSession } from './online-session.ts';
import { OnlineEnding } from './OnlineEnding.tsx';
import { RoomBar } from './RoomBar.tsx';
import { TurnAlert } from './TurnAlert.tsx';
import type { VisitProps } from './visit.ts';

export function OnlineGame({ visit, session }: VisitProps & { session: OnlineSession }): ReactNode {
  const { asked } = useSignal(session.turn);
  return (
    <>
      <GameScreen
        session={session}
        table={visit.table}
        hintsAllowed={visit.lobby.hints && session.ownSeats.length > 0}
        banner={<RoomBar visit={visit} session={session} />}
        ending={<OnlineEnding visit={visit} />}
      />
      {asked && <TurnAlert title={`Your turn in ${visit.game.name}`} />}
    </>
  );
}
