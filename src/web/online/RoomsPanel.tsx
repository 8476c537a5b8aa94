import { Play, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { allGames } from '../../games/catalogue.ts';
import rowStyles from '../history/history.module.css';
import { Button, IconButton, LinkButton } from '../parts/Button.tsx';
import { variables } from '../parts/css-variables.ts';
import { Aside, Panel } from '../parts/Page.tsx';
import { coverOf } from '../tables/index.ts';
import styles from './online.module.css';
import { setUnlisted, useRoomList, type ListedRoom } from './room-list.ts';
import { TurnAlert } from './TurnAlert.tsx';

/** Every room in progress, for Your games. */
export function RoomsPanel(): ReactNode {
  const rooms = useRoomList();
  const [removed, setRemoved] = useState<readonly string[]>([]);
  const lastRemoved = removed.at(-1);
  if (rooms.length === 0 && lastRemoved === undefined) return null;

  const remove = (code: string): void => {
    setRemoved([...removed, code]);
    void setUnlisted(code, true);
  };
  const restore = (code: string): void => {
    setRemoved(removed.slice(0, -1));
    void setUnlisted(code, false);
  };

  return (
    <Panel title="By link" className={styles.rooms}>
      <ul className={rowStyles.games}>
        {rooms.map((room) => (
          <RoomRow key={room.code} room={room} onRemove={() => remove(room.code)} />
        ))}
      </ul>
      {lastRemoved !== undefined && (
        <>
          <Aside>Removing a room does not resign. Its link still leads to your seat.</Aside>
          <Button onClick={() => restore(lastRemoved)}>
            <Undo2 /> Bring back room {lastRemoved}
          </Button>
        </>
      )}
      {rooms.some(({ wantsYou }) => wantsYou) && <TurnAlert title="Your turn" />}
    </Panel>
  );
}

function RoomRow({ room, onRemove }: { room: ListedRoom; onRemove: () => void }): ReactNode {
  const { code, gameId, players, status, wantsYou, isGone } = room;
  const game = allGames().find(({ id }) => id === gameId);
  if (!game) return null;

  return (
    <li className={rowStyles.game} style={variables({ colour: coverOf(game).colour })}>
      <div>
        <strong>{game.name}</strong>
        <span>{status}</span>
        <small>{players}</small>
      </div>
      {!isGone && (
        <LinkButton to={`/room/${code}`} look={wantsYou ? 'primary' : 'plain'}>
          <Play /> Resume
        </LinkButton>
      )}
      <IconButton label={`Remove this room of ${game.name}`} look="quiet" onClick={onRemove}>
        <Trash2 />
      </IconButton>
    </li>
  );
}
