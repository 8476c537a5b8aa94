import { Flag, Smartphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Aside, Notice, Row } from '../parts/Page.tsx';
import { SharedLink } from '../parts/SharedLink.tsx';
import { useAttempts } from '../parts/use-attempts.ts';
import { SeatCard } from './SeatCard.tsx';
import { SeatPass } from './SeatPass.tsx';
import { whyWatching, type VisitProps } from './visit.ts';

interface RoomDialogProps extends VisitProps {
  readonly onClose: () => void;
}

interface SeatProps extends RoomDialogProps {
  readonly seat: Seat;
}

/** Who is playing, and what can be done about each seat once play has started. */
export function RoomDialog({ visit, onClose }: RoomDialogProps): ReactNode {
  const { lobby } = visit;
  const why = whyWatching(visit);
  return (
    <Dialog title={`Room ${lobby.code}`} onClose={onClose}>
      {why && <p>{why}</p>}
      {lobby.seats.map((_, seat) => (
        <SeatCard key={seat} visit={visit} seat={seat}>
          {lobby.status === 'playing' && <SeatActions {...{ visit, seat, onClose }} />}
        </SeatCard>
      ))}
      <Aside>Anybody with this link can watch.</Aside>
      <SharedLink label="Link for watching" route={`/room/${lobby.code}`} />
    </Dialog>
  );
}

function SeatActions({ visit, seat, onClose }: SeatProps): ReactNode {
  const { room, lobby, standing } = visit;
  const { bot, left } = must(lobby.seats[seat]);
  const [doing, setDoing] = useState<'moving' | 'resigning' | null>(null);
  const { problem, attempt } = useAttempts();
  const finishWith = (work: Promise<unknown>): void => attempt(work.then(onClose));
  const isOwn = standing.seats.includes(seat) && left !== 'resigned';

  if (!isOwn && (!standing.host || bot)) return null;
  if (doing === 'moving') return <SeatPass visit={visit} seat={seat} />;
  return (
    <>
      {problem && <Notice>{problem}</Notice>}
      <Row>
        {!isOwn && (
          <Button onClick={() => finishWith(room.command('handOver', seat, {}))}>
            Let a bot play for them
          </Button>
        )}
        {isOwn && bot && (
          <Button look="primary" onClick={() => finishWith(room.command('takeSeatBack', seat))}>
            Take my seat back
          </Button>
        )}
        {isOwn && doing === null && (
          <>
            <Button onClick={() => setDoing('moving')}>
              <Smartphone /> Move to another device
            </Button>
            <Button onClick={() => setDoing('resigning')}>
              <Flag /> Resign
            </Button>
          </>
        )}
        {doing === 'resigning' && (
          <>
            <Button look="danger" onClick={() => finishWith(room.command('resign', seat))}>
              Yes, I give up
            </Button>
            <Button onClick={() => setDoing(null)}>Play on</Button>
          </>
        )}
      </Row>
    </>
  );
}
