import { useId, useMemo, useState, type ReactNode, type SubmitEvent } from 'react';
import type { BaseView, Game } from '../../engine/game.ts';
import { moveFormsIn, moveWording } from '../../engine/moves.ts';
import type { Names } from '../../engine/names.ts';
import { Button } from '../parts/Button.tsx';
import { messageOf } from '../parts/error-message.ts';
import { Aside, Notice } from '../parts/Page.tsx';
import { spelledIn } from './legality.ts';
import styles from './TypedMove.module.css';

const MOST_LISTED = 24;

interface TypedMoveProps {
  readonly game: Game;
  readonly view: BaseView;
  readonly names: Names;
  readonly legalMoves: readonly string[];
  readonly onMove: (move: string) => void;
}

export function TypedMove({ game, view, names, legalMoves, onMove }: TypedMoveProps): ReactNode {
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState<string | null>(null);
  const listId = useId();

  const described = useMemo(() => {
    if (legalMoves.length === 0) return [];
    const inWords = moveWording(game, view, names);
    return legalMoves.map((move) => ({ move, words: inWords(move) }));
  }, [game, view, names, legalMoves]);
  const typed = text.toLowerCase().split(/\s+/);
  const matching = described.filter(({ move, words }) =>
    typed.every((word) => `${move} ${words}`.toLowerCase().includes(word)),
  );

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    try {
      onMove(spelledIn(game, view, text));
    } catch (error) {
      setRefusal(messageOf(error));
    }
  };

  return (
    <>
      <form className={styles.form} onSubmit={submit}>
        <input
          aria-label="Your move"
          aria-controls={listId}
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
          placeholder={legalMoves[0]}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button look="primary" type="submit">
          Play
        </Button>
      </form>
      {refusal && <Notice>{refusal}</Notice>}
      <div id={listId} className={styles.moves}>
        {matching.slice(0, MOST_LISTED).map(({ move, words }) => (
          <Button key={move} className={styles.move} onClick={() => onMove(move)}>
            {words} <code>{move}</code>
          </Button>
        ))}
      </div>
      {matching.length > MOST_LISTED && (
        <Aside>And {matching.length - MOST_LISTED} more. Type to narrow them down.</Aside>
      )}
      <details>
        <summary className={styles.summary}>How moves are written</summary>
        {moveFormsIn(game, view).map(({ usage, help }) => (
          <Aside key={usage}>
            <code>{usage}</code> {help}
          </Aside>
        ))}
      </details>
    </>
  );
}
