import { useCallback, useEffect, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { findGame } from '../../games/catalogue.ts';
import { Loading } from '../parts/Loading.tsx';
import { usePromise } from '../parts/use-promise.ts';
import { useSignal } from '../storage/signal.ts';
import { findTicket } from '../storage/tickets.ts';
import { loadTable } from '../tables/index.ts';
import { claimSeat, finishJoining } from './entering.ts';
import { LobbyScreen } from './LobbyScreen.tsx';
import { OnlineGame } from './OnlineGame.tsx';
import { Room } from './room.ts';
import type { Visit } from './visit.ts';

interface RoomPageProps {
  readonly code: string;
  /** Brings a seat from another device. */
  readonly pass?: string;
}

export default function RoomPage({ code: typed, pass }: RoomPageProps): ReactNode {
  const code = typed.toUpperCase();
  const { value: entered, problem } = usePromise(
    useCallback(async () => {
      // If the ticket cannot be read, its holder must not come in as a stranger.
      await findTicket(code);
      const claimed = pass !== undefined && (await claimSeat(code, pass));
      // If that seat has gone, the lobby shows what is left.
      await finishJoining(code).catch(() => undefined);
      return { room: new Room(code), claimed };
    }, [code, pass]),
  );

  if (!entered) return <Loading problem={problem} />;
  if (entered.claimed) return <Redirect to={`/room/${code}`} replace />;
  return <Inside room={entered.room} passFailed={pass !== undefined} />;
}

function Inside({ room, passFailed }: Pick<Visit, 'room' | 'passFailed'>): ReactNode {
  useEffect(() => room.follow(), [room]);
  const state = useSignal(room.state);
  const { lobby, session, closed, away, outage } = state;
  const gameId = lobby?.game;
  const { value: table, problem } = usePromise(
    useCallback(async () => (gameId === undefined ? null : loadTable(findGame(gameId))), [gameId]),
  );

  if (closed !== undefined || problem) return <Loading problem={closed ?? problem} />;
  if (!lobby && away)
    return <Loading problem={`${outage ?? 'The server cannot be reached.'} Still trying…`} />;
  if (!lobby || !table) return <Loading />;

  // A spent link does no harm to a device that has a seat anyway.
  if (passFailed && state.standing.seats.length > 0) {
    return <Redirect to={`/room/${room.code}`} replace />;
  }

  const visit = { ...state, room, lobby, table, passFailed, game: findGame(lobby.game) };
  if (lobby.status === 'waiting') {
    return <LobbyScreen visit={{ ...visit, lobby: room.edits.shownOver(lobby) }} />;
  }
  return session ? <OnlineGame visit={visit} session={session} /> : <Loading />;
}
