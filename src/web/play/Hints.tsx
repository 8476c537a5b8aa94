import { useCallback, useEffect, useMemo, type ReactNode } from 'react';
import type { BaseView, Game } from '../../engine/game.ts';
import { moveWording } from '../../engine/moves.ts';
import type { Names } from '../../engine/names.ts';
import { percent } from '../../engine/words.ts';
import { usePromise } from '../parts/use-promise.ts';
import { useReadAloud } from '../sound/read-aloud.ts';
import { askBots } from './bot-worker.ts';
import styles from './Hints.module.css';
import { Note, NoteButton } from './Note.tsx';

interface HintsProps {
  readonly game: Game;
  readonly view: BaseView;
  readonly names: Names;
  /** The move that the table is pointing at. */
  readonly shown: string | null;
  readonly maySpeak: boolean;
  readonly onShow: (move: string) => void;
  readonly onPlay: (move: string) => void;
}

/** The best few moves: all together where there is room, and else one at a time. */
export function Hints(props: HintsProps): ReactNode {
  const { game, view, names, shown, maySpeak, onShow, onPlay } = props;
  const inWords = useMemo(() => moveWording(game, view, names), [game, view, names]);
  const { value: hints = [], problem } = usePromise(
    useCallback(() => {
      const labels = view.seats.map((_, seat) => names.label(seat));
      return askBots((bots) => bots.hints(view, labels));
    }, [view, names]),
  );

  const place = hints.findIndex(({ move }) => move === shown);
  const hint = hints[place];
  const next = hints[(place + 1) % hints.length]?.move;
  useEffect(() => {
    if (shown === null && next !== undefined) onShow(next);
  }, [shown, next, onShow]);
  useReadAloud(hint && maySpeak ? `${inWords(hint.move)}. ${hint.reason}` : null);

  const buttons = hint && (
    <>
      {next !== undefined && next !== shown && (
        <NoteButton label="Next hint" className={styles.next} onClick={() => onShow(next)}>
          Next
        </NoteButton>
      )}
      <NoteButton main onClick={() => onPlay(hint.move)}>
        Do it
      </NoteButton>
    </>
  );

  return (
    <Note label="Hints" className={styles.hints} buttons={buttons}>
      {problem && <p role="alert">{problem}</p>}
      {hints.length === 0 && !problem && <p>Thinking…</p>}
      <ol aria-live="polite">
        {hints.map(({ move, chance, reason }) => (
          <li key={move}>
            <button type="button" aria-pressed={move === shown} onClick={() => onShow(move)}>
              <span className={styles.chance}>{percent(chance)} to win</span>{' '}
              <strong>{inWords(move)}.</strong> {reason}
            </button>
          </li>
        ))}
      </ol>
    </Note>
  );
}
