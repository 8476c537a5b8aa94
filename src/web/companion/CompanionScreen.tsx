import { Dices, Flag, House, Lightbulb, Pencil, Undo2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import { wordsOf } from '../inventions/wording.ts';
import { Button, LinkButton } from '../parts/Button.tsx';
import { classes } from '../parts/classes.ts';
import { Notice } from '../parts/Page.tsx';
import { guardLastTap } from '../parts/stray-taps.ts';
import styles from './CompanionScreen.module.css';
import { Corrections } from './Corrections.tsx';
import type { Choice } from './model/companion.ts';
import type { Screen } from './model/scorer.ts';
import { SeatPanel } from './SeatPanel.tsx';
import { Tiles, type Tapping } from './Tiles.tsx';
import { Tray } from './Tray.tsx';
import type { Act, Scoring } from './use-scorer.ts';
import { useWakeLock } from './use-wake-lock.ts';

interface CompanionScreenProps {
  readonly referee: Referee;
  readonly scoring: Scoring;
  readonly act: Act;
  readonly onFinish: () => void;
}

/** The choices that are not tapped on a tile or a counter. */
function buttonsOf({ sides, board = [], question }: Screen): Choice[] {
  const placed = [
    ...[...board, ...sides.flatMap(({ tiles }) => tiles)].map(({ id }) => id),
    ...sides.flatMap(({ figures }) => figures.flatMap(({ buttons = [] }) => buttons)),
  ];
  return question.choices.filter(({ id }) => !placed.includes(id));
}

export function CompanionScreen({
  referee,
  scoring,
  act,
  onFinish,
}: CompanionScreenProps): ReactNode {
  useWakeLock();
  const [correcting, setCorrecting] = useState(false);
  const { game, names } = referee;
  const { screen, scorer, problem } = scoring;
  const { question, turn, sum, board, result, isPartWay } = screen;

  // A correction may end the game, or lead to a question of its own.
  if (correcting && (isPartWay || result)) setCorrecting(false);

  const tapping: Tapping = {
    canTap: (id) => question.choices.some((choice) => choice.id === id),
    wasTapped: (id) => screen.tapped.includes(id),
    onTap(id) {
      act((now) => now.tap(id));
      guardLastTap();
    },
  };
  const nearSeats = Math.ceil(names.seats.length / 2);
  const asked = result ? 0 : (question.seat ?? turn ?? 0);
  const panel = (seat: Seat): ReactNode => (
    <SeatPanel
      key={seat}
      seat={seat}
      name={names.label(seat)}
      side={must(screen.sides[seat])}
      hasTurn={seat === turn && !result}
      {...tapping}
    />
  );
  // As a key, it makes a sum appear afresh even when it is the same as the last.
  const entries = scorer.entries.length;
  const buttons = buttonsOf(screen);
  const reminders = question.invention
    ? [wordsOf(game, question.invention).rule, ...screen.reminders]
    : screen.reminders;

  return (
    <main className={styles.screen} data-board={board ? '' : undefined}>
      <title>{`Keeping score: ${game.name} · Homebrawl`}</title>
      <h1 className="unseen">Keeping score: {game.name}</h1>
      <div className={classes(styles.seats, styles.far)}>
        {names.seats.slice(nearSeats).map(panel)}
      </div>

      <div className={styles.middle}>
        {board && buttons.length === 0 && <Tiles tiles={board} isBoard {...tapping} />}
        <div className={styles.desk} data-turned={asked >= nearSeats ? '' : undefined}>
          {sum !== undefined && (
            <p key={entries} className={classes(styles.sum, styles.far)} aria-hidden>
              {sum}
            </p>
          )}
          <output className={styles.news} data-scrolls>
            {sum !== undefined && (
              <span key={entries} className={styles.sum}>
                {sum}
              </span>
            )}
            {reminders.map((reminder) => (
              <span key={reminder} className={styles.reminder}>
                <Lightbulb aria-label="Reminder" /> {reminder}
              </span>
            ))}
            <span>{screen.lines.join(' ')}</span>
          </output>
          {problem !== undefined && <Notice>{problem}</Notice>}
          <h2 className={styles.prompt} aria-live="polite">
            {question.prompt}
          </h2>
          {result && !isPartWay ? (
            <Button look="primary" large onClick={onFinish}>
              <Flag /> Was it fun?
            </Button>
          ) : (
            <Tray
              key={question.prompt}
              choices={buttons}
              onTap={tapping.onTap}
              onLuck={question.luck && (() => act((now) => now.leaveToLuck()))}
            />
          )}
        </div>
      </div>

      <div className={styles.seats}>{names.seats.slice(0, nearSeats).map(panel)}</div>
      <nav className={styles.tools} aria-label="Tools">
        <LinkButton to="/" look="quiet">
          <House /> Home
        </LinkButton>
        <Button
          look="quiet"
          disabled={!isPartWay && entries === 0}
          onClick={() => act((now) => now.undo())}
        >
          {isPartWay ? <X /> : <Undo2 />} {isPartWay ? 'Cancel' : 'Undo'}
        </Button>
        <Button
          look="quiet"
          disabled={turn === null || isPartWay || result !== null}
          onClick={() => setCorrecting(true)}
        >
          <Pencil /> Correct
        </Button>
        <Button look="quiet" disabled={isPartWay} onClick={() => act((now) => now.openDice())}>
          <Dices /> Dice
        </Button>
        <Button look="quiet" onClick={onFinish}>
          <Flag /> Finish
        </Button>
      </nav>
      {correcting && (
        <Corrections
          dials={scorer.dials}
          onSet={(dial, value) => act((now) => now.correct(dial, value))}
          onClose={() => setCorrecting(false)}
        />
      )}
    </main>
  );
}
