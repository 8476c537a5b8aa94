import type { ReactNode } from 'react';
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { EMOTES, type Emote } from '../../protocol/play.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Icon } from '../parts/Icon.tsx';
import { useSignal } from '../storage/signal.ts';
import styles from './online.module.css';
import type { Room } from './room.ts';
import { useFading } from './use-fading.ts';
import { nameOf, type VisitProps } from './visit.ts';

const SHOWN_FOR = 3500;

const LOOKS: Readonly<Record<Emote, { readonly icon: string; readonly words: string }>> = {
  hello: { icon: 'hand', words: 'Hello!' },
  'well-played': { icon: 'thumb-up', words: 'Well played!' },
  wow: { icon: 'surprised', words: 'Wow!' },
  oops: { icon: 'banana-peel', words: 'Oops!' },
  thinking: { icon: 'think', words: 'Thinking…' },
  'good-game': { icon: 'shaking-hands', words: 'Good game!' },
};

interface EmoteChoicesProps {
  readonly room: Room;
  readonly seat: Seat;
  readonly onClose: () => void;
}

export function EmoteChoices({ room, seat, onClose }: EmoteChoicesProps): ReactNode {
  const send = (emote: Emote): void => {
    onClose();
    // One that is lost is not worth a message.
    room.command('emote', seat, { emote }).catch(() => undefined);
  };
  return (
    <Dialog title="Say something" onClose={onClose}>
      <div className={styles.pairs}>
        {EMOTES.map((emote) => (
          <Button key={emote} onClick={() => send(emote)}>
            <Icon name={LOOKS[emote].icon} /> {LOOKS[emote].words}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function LatestEmote({ visit, className }: VisitProps & { className?: string }): ReactNode {
  const latest = useSignal(visit.room.emote);
  if (!useFading(latest, SHOWN_FOR) || !latest) return null;
  const { icon, words } = LOOKS[latest.emote];
  return (
    <span className={className}>
      <Icon name={icon} /> {nameOf(must(visit.lobby.seats[latest.seat]))}: {words}
    </span>
  );
}
