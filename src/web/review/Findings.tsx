import { Eye } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { CostlyChoice, Review, TurningPoint } from '../../bots/review/types.ts';
import { chartTexts } from '../../bots/review/words/chart.ts';
import * as moments from '../../bots/review/words/moments.ts';
import type { Seat } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import { Button } from '../parts/Button.tsx';
import { Aside, Panel } from '../parts/Page.tsx';
import { ChoiceKey } from './ChoiceKey.tsx';
import styles from './Findings.module.css';
import { Players } from './Players.tsx';
import { TryAgainButton } from './TryAgainButton.tsx';

interface FindingsProps {
  readonly review: Review;
  readonly referee: Referee;
  /** The seat to suggest for a second try, unless a choice names its own. */
  readonly viewer: Seat;
  readonly onShowPoint: (point: TurningPoint) => void;
  readonly onShowChoice: (choice: CostlyChoice) => void;
}

export function Findings(props: FindingsProps): ReactNode {
  const { review, referee, viewer, onShowPoint, onShowChoice } = props;
  const choices = useMemo(
    () =>
      moments
        .choicesWorthTelling(review)
        .map((choice) => ({ choice, words: moments.choiceWords(choice, referee) })),
    [review, referee],
  );

  return (
    <>
      <Players review={review} referee={referee} />

      <Panel title="About the chart">
        <p className={styles.about}>{chartTexts(review, referee).join(' ')}</p>
      </Panel>

      <Panel title="Turning points">
        {review.turningPoints.length === 0 && <Aside>{moments.NO_TURNING_POINTS}</Aside>}
        {review.turningPoints.map((point) => {
          const { heading, text } = moments.turningPointWords(point, review, referee.names);
          return (
            <Finding
              key={point.seq}
              {...{ referee, heading }}
              seq={point.seq}
              seat={point.kind === 'mistake' ? point.mover : viewer}
              onShow={() => onShowPoint(point)}
            >
              <p>{text}</p>
              <p className={styles.note}>{point.log.join(' ')}</p>
            </Finding>
          );
        })}
      </Panel>

      <Panel title="Costly choices">
        <Aside>{moments.choicesIntro(review)}</Aside>
        {choices.map(({ choice, words }) => (
          <Finding
            key={choice.seq}
            referee={referee}
            heading={words.heading}
            seq={choice.seq}
            seat={choice.seat}
            onShow={() => onShowChoice(choice)}
          >
            <ChoiceKey words={words} />
          </Finding>
        ))}
      </Panel>
    </>
  );
}

interface FindingProps {
  readonly referee: Referee;
  readonly seq: number;
  readonly seat: Seat;
  readonly heading: string;
  readonly onShow: () => void;
  readonly children: ReactNode;
}

/** One move of the game. A second try begins just before it. */
function Finding({ referee, seq, seat, heading, onShow, children }: FindingProps): ReactNode {
  return (
    <article className={styles.finding} aria-label={`Move ${seq}: ${heading}`}>
      <h3>
        <span className={styles.move}>Move {seq}</span> {heading}
      </h3>
      {children}
      <div className={styles.buttons}>
        <Button onClick={onShow}>
          <Eye /> Show
        </Button>
        <TryAgainButton referee={referee} seq={seq - 1} seat={seat} />
      </div>
    </article>
  );
}
