import type { ReactNode } from 'react';
import type { Review } from '../../bots/review/index.ts';
import * as words from '../../bots/review/words.ts';
import type { Seat } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import { Aside, Panel } from '../parts/Page.tsx';
import styles from './Findings.module.css';

interface FindingsProps {
  readonly review: Review;
  readonly referee: Referee;
  /** Shows the table after that many moves, perhaps through one seat's eyes with a move marked. */
  readonly onShow: (seq: number, eyes?: Seat, move?: string) => void;
}

export function Findings({ review, referee, onShow }: FindingsProps): ReactNode {
  const { names } = referee;
  const choices = words.choicesWorthTelling(review);

  return (
    <>
      <Panel title="Turning points">
        {review.turningPoints.length === 0 && <Aside>{words.NO_TURNING_POINTS}</Aside>}
        {review.turningPoints.map((point) => (
          <Finding
            key={point.seq}
            seq={point.seq}
            lead={words.turningPointText(point, names)}
            detail={point.log.join(' ')}
            onClick={() => onShow(point.seq)}
          />
        ))}
      </Panel>

      <Panel title="Costly choices">
        <Aside>
          {choices.length === 0
            ? words.NO_COSTLY_CHOICES
            : 'Judged only on what each player could see. Tap one to see the better move through their eyes.'}
        </Aside>
        {choices.map((choice) => {
          const [lead, detail] = words.choiceTexts(choice, referee);
          return (
            <Finding
              key={choice.seq}
              {...{ lead, detail }}
              seq={choice.seq}
              onClick={() => onShow(choice.seq - 1, choice.seat, choice.better.move)}
            />
          );
        })}
      </Panel>

      <Panel title="Luck and skill">
        <table className={styles.summary}>
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">Luck</th>
              <th scope="col">Skill</th>
            </tr>
          </thead>
          <tbody>
            {review.seats.map((summary, seat) => (
              <tr key={seat}>
                <th scope="row">{names.label(seat)}</th>
                <td>{words.luckText(summary)}</td>
                <td>{words.skillText(summary)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <Aside>{words.POINTS_HELP}</Aside>
      </Panel>
    </>
  );
}

interface FindingProps {
  readonly seq: number;
  readonly lead: string;
  readonly detail: string;
  readonly onClick: () => void;
}

function Finding({ seq, lead, detail, onClick }: FindingProps): ReactNode {
  return (
    <button type="button" className={styles.finding} onClick={onClick}>
      <span className={styles.move}>
        <small>Move</small> {seq}
      </span>
      <span>
        <strong>{lead}</strong> {detail}
      </span>
    </button>
  );
}
