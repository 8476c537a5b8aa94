import type { ReactNode } from 'react';
import { useRoomList } from '../online/room-list.ts';
import { TurnAlert } from '../online/TurnAlert.tsx';
import { LinkButton } from '../parts/Button.tsx';
import { allBoxes } from './boxes.ts';
import { CarryOn } from './CarryOn.tsx';

const MOST_SHOWN = 6;

export default function RoomsInProgress(): ReactNode {
  const rooms = useRoomList().filter(({ isGone }) => !isGone);
  return (
    <>
      {rooms.slice(0, MOST_SHOWN).map(({ code, gameId, status, players }) => {
        const game = allBoxes().find(({ id }) => id === gameId);
        const detail = `${status} · ${players}`;
        return game && <CarryOn key={code} route={`/room/${code}`} game={game} detail={detail} />;
      })}
      {rooms.length > MOST_SHOWN && <LinkButton to="/games">All {rooms.length} rooms</LinkButton>}
      {rooms.some(({ wantsYou }) => wantsYou) && <TurnAlert title="Your turn" />}
    </>
  );
}
