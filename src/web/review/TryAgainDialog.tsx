import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import { BOT_LEVELS, type BotLevel } from '../../engine/seats.ts';
import { capitalised } from '../../engine/words.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Chips, Field } from '../parts/fields.tsx';
import { Aside, Notice } from '../parts/Page.tsx';
import { useAttempts } from '../parts/use-attempts.ts';
import { beginTry, seatsToTry } from './try-again.ts';

const LEVELS = BOT_LEVELS.filter((level) => level !== 'random');

/** Where a second try would begin, and the seat to suggest for it. */
export interface Fork {
  readonly seq: number;
  readonly seat: Seat;
}

interface TryAgainDialogProps {
  readonly referee: Referee;
  readonly fork: Fork;
  readonly onClose: () => void;
}

export function TryAgainDialog({ referee, fork, onClose }: TryAgainDialogProps): ReactNode {
  const { names, terms } = referee;
  const { seq } = fork;
  const seats = seatsToTry(referee, seq);
  const [seat, setSeat] = useState(seats.includes(fork.seat) ? fork.seat : must(seats[0]));
  const [level, setLevel] = useState<BotLevel>(
    LEVELS.findLast((each) => terms.seats.some(({ bot }) => bot === each)) ?? 'normal',
  );
  const [, navigate] = useLocation();
  const { problem, busy, attempt } = useAttempts();
  const begin = (): void => attempt(beginTry(referee, { seq, seat, level }).then(navigate));

  return (
    <Dialog title={`Try again from move ${seq + 1}`} onClose={onClose}>
      <Field label="Play as">
        <Chips
          label="Play as"
          choices={seats.map((each) => ({ value: String(each), label: names.label(each) }))}
          value={String(seat)}
          onChange={(value) => setSeat(Number(value))}
        />
      </Field>
      <Field label="Against">
        <Chips
          label="Against"
          choices={LEVELS.map((value) => ({ value, label: `${capitalised(value)} bot` }))}
          value={level}
          onChange={setLevel}
        />
      </Field>
      <Aside>
        It is a practice game, with fresh luck. This game stays as it is, and so do your wins and
        losses.
      </Aside>
      {problem && <Notice>{problem}</Notice>}
      <Button look="primary" large disabled={busy} onClick={begin}>
        <Play /> Play on
      </Button>
    </Dialog>
  );
}
