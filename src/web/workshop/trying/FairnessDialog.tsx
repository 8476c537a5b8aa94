import { Check, Square } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { Game } from '../../../engine/game.ts';
import type { Invention } from '../../../engine/invention.ts';
import type { Fairness } from '../../../lab/fairness/index.ts';
import type { Verdict } from '../../../lab/fairness/verdict.ts';
import { gamesText, roundText } from '../../../lab/wording.ts';
import { judgeInWorkers } from '../../lab/judge.ts';
import { Button } from '../../parts/Button.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { Aside, Notice } from '../../parts/Page.tsx';
import { useJob } from '../../parts/use-job.ts';
import styles from './FairnessDialog.module.css';

const PICTURES: Readonly<Record<Verdict, string>> = {
  'too-strong': 'biceps',
  'never-worth-using': 'snail',
  'about-right': 'scales',
  unsure: 'rolling-dices',
};

interface Judging {
  readonly played: number;
  readonly answer?: Fairness;
  readonly isOver?: boolean;
  readonly problem?: string;
}

/** The bots play for as long as it is in use, or until `stop`. */
function useJudging(game: Game, invention: Invention): Judging & { stop: () => void } {
  const [played, onPlayed] = useState(0);
  const [soFar, onAnswer] = useState<Fairness>();
  const { value, problem, stop } = useJob(
    useCallback(
      (signal) => judgeInWorkers({ game, invention }, { signal, onAnswer, onPlayed }),
      [game, invention],
    ),
  );
  const isOver = value !== undefined || problem !== undefined;
  return { played, answer: value ?? soFar, isOver, problem, stop };
}

interface FairnessDialogProps {
  readonly game: Game;
  readonly invention: Invention;
  readonly onApply: (balanced: Invention) => void;
  readonly onClose: () => void;
}

export function FairnessDialog(props: FairnessDialogProps): ReactNode {
  const { game, invention, onApply, onClose } = props;
  const { played, answer, isOver, problem, stop } = useJudging(game, invention);
  const said = isOver || answer?.verdict !== 'unsure' ? answer : undefined;
  const suggestion = said?.suggestion;
  const apply = (balanced: Invention): void => {
    onApply(balanced);
    onClose();
  };

  return (
    <Dialog title="Is it fair?" onClose={onClose}>
      {problem ? (
        <Notice>{problem}</Notice>
      ) : (
        <div className={styles.verdict} data-verdict={said?.verdict ?? 'waiting'}>
          <Icon name={PICTURES[said?.verdict ?? 'unsure']} />
          <p role="status">{said?.line ?? `The bots are playing with ${invention.name}…`}</p>
        </div>
      )}
      {suggestion && (
        <div className={styles.suggestion}>
          <h3>Try {suggestion.change}</h3>
          <p>{suggestion.rule}</p>
          <Button look="primary" onClick={() => apply(suggestion.invention)}>
            <Check /> Change it
          </Button>
        </div>
      )}
      {!isOver && (
        <div className={styles.progress}>
          <Aside>
            {said && said.verdict !== 'about-right' && 'Looking for a fairer number. '}
            {played === 0 ? 'Waking the bots…' : `${gamesText(played)} so far.`}
            {answer && !said && ` Its side wins about ${roundText(answer.score.value, 'score')}.`}
          </Aside>
          <Button onClick={stop}>
            <Square /> Stop
          </Button>
        </div>
      )}
      {isOver && said?.sentences.map((sentence) => <Aside key={sentence}>{sentence}</Aside>)}
    </Dialog>
  );
}
