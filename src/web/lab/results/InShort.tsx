import { FlaskConical, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { gamesText } from '../../../lab/wording.ts';
import { Button } from '../../parts/Button.tsx';
import { Aside, Panel } from '../../parts/Page.tsx';
import type { Results } from '../../storage/runs/results.ts';
import styles from './Results.module.css';

/** Four times the games halves what luck could explain. */
const TIMES = 4;
const MOST_TO_MULTIPLY = 5000;

interface InShortProps {
  readonly results: Results;
  readonly onPlay?: () => void;
  /** Runs it again with more games. */
  readonly onMore?: (games: number) => void;
}

/** The answer in plain sentences, and the way to try it at the table. */
export function InShort({ results, onPlay, onMore }: InShortProps): ReactNode {
  const { games, heading, rulesLines, bottomLine, problems = [] } = results;
  // A check-up's findings have cards of their own.
  const told = problems.flatMap(({ sentence, cure }) => [sentence, cure?.sentence ?? []].flat());
  const sentences = results.sentences.filter((one) => !told.some((part) => one.includes(part)));

  return (
    <Panel title="In short">
      <ul className={styles.sentences}>
        {sentences.map((sentence, place) => (
          <li key={place} className={sentence === bottomLine ? styles.bottomLine : undefined}>
            {sentence}
          </li>
        ))}
      </ul>
      <Aside>
        {heading}. {rulesLines.join(' ')}
      </Aside>
      {onPlay && (
        <Button look="primary" large onClick={onPlay}>
          <Play /> Play these rules
        </Button>
      )}
      {onMore && games <= MOST_TO_MULTIPLY && (
        <Button onClick={() => onMore(games * TIMES)}>
          <FlaskConical /> Make surer, with {gamesText(games * TIMES)}
        </Button>
      )}
    </Panel>
  );
}
