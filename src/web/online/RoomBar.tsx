import { Bot, Eye, Flag, Smile, Timer, Wifi, WifiOff } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../parts/Button.tsx';
import { classes } from '../parts/classes.ts';
import { variables } from '../parts/css-variables.ts';
import { seatColour } from '../parts/paints.ts';
import { useSignal } from '../storage/signal.ts';
import { EmoteChoices, LatestEmote } from './Emotes.tsx';
import type { OnlineSession, Turn } from './online-session.ts';
import styles from './RoomBar.module.css';
import { RoomDialog } from './RoomDialog.tsx';
import { LatestNote, WhyWatching } from './RoomNews.tsx';
import { isPresent, nameOf, type SeatProps, type VisitProps } from './visit.ts';

const HURRY_SECONDS = 10;

/** The strip above an online table: who is here, the clock and the emotes. */
export function RoomBar({ visit, session }: VisitProps & { session: OnlineSession }): ReactNode {
  const { room, lobby, presence, standing, away, outage } = visit;
  const [open, setOpen] = useState<'room' | 'emotes' | null>(null);
  const { clock } = useSignal(session.turn);
  const [ownSeat] = standing.seats;
  const lentSeat = standing.seats.find((seat) => {
    const left = lobby.seats[seat]?.left;
    return left && left !== 'resigned' && lobby.status === 'playing';
  });

  return (
    <div className={styles.bar}>
      <button type="button" className={styles.company} onClick={() => setOpen('room')}>
        <span className="unseen">Players and room:</span>
        {lobby.seats.map((sitter, seat) => (
          <span key={seat} className={styles.chip} style={variables({ colour: seatColour(seat) })}>
            <SitterIcon visit={visit} seat={seat} />
            <span>{nameOf(sitter)}</span>
          </span>
        ))}
        {presence.spectators > 0 && (
          <span className={styles.watching}>
            <Eye aria-hidden /> {presence.spectators} <span className="unseen">watching</span>
          </span>
        )}
      </button>
      {clock && !away && <Clock key={clock.startsAt} {...clock} />}
      {ownSeat !== undefined && (
        <IconButton label="Emotes" look="quiet" onClick={() => setOpen('emotes')}>
          <Smile />
        </IconButton>
      )}

      <output className={styles.news} aria-label="Room news">
        {away && (
          <span className={styles.remark}>{outage ?? 'Reconnecting…'} Your game is safe.</span>
        )}
        <WhyWatching visit={visit} className={styles.remark} />
        <LatestNote visit={visit} className={styles.remark} />
        <LatestEmote visit={visit} className={styles.remark} />
        {lentSeat !== undefined && (
          <Button look="primary" onClick={() => setOpen('room')}>
            A bot is playing for you. Come back?
          </Button>
        )}
      </output>

      {open === 'room' && <RoomDialog visit={visit} onClose={() => setOpen(null)} />}
      {open === 'emotes' && ownSeat !== undefined && (
        <EmoteChoices room={room} seat={ownSeat} onClose={() => setOpen(null)} />
      )}
    </div>
  );
}

function SitterIcon({ visit, seat }: SeatProps): ReactNode {
  const left = visit.lobby.seats[seat]?.left;
  if (left === 'resigned') return <Flag aria-label="resigned" />;
  if (left) return <Bot aria-label="a bot stands in" />;
  return isPresent(visit, seat) ? <Wifi aria-hidden /> : <WifiOff aria-label="not connected" />;
}

function Clock({ startsAt, ms }: NonNullable<Turn['clock']>): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);

  const seconds = Math.max(0, Math.floor((ms - Math.max(0, now - startsAt)) / 1000));
  const asTime = new Date(seconds * 1000).toISOString().slice(11, 19);
  return (
    <span
      role="timer"
      aria-label="Time for this move"
      className={classes(styles.clock, seconds < HURRY_SECONDS && styles.hurry)}
    >
      <Timer aria-hidden /> {asTime.replace(/^(00:)?0?/, '')}
    </span>
  );
}
