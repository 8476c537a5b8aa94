import { Check, Square, Star } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { must } from '../../engine/errors.ts';
import { listed, percent } from '../../engine/words.ts';
import type { Evening } from '../../lab/even/index.ts';
import { giftSentence, verdictSentence } from '../../lab/even/sentences.ts';
import { gamesText } from '../../lab/wording.ts';
import { Button } from '../parts/Button.tsx';
import { variables } from '../parts/css-variables.ts';
import { Aside, Notice, Row } from '../parts/Page.tsx';
import { seatColour } from '../parts/paints.ts';
import { useJob } from '../parts/use-job.ts';
import { evenOutFor } from './asking.ts';
import { Banner } from './Banner.tsx';
import styles from './even.module.css';
import type { Gap } from './gap.ts';
import type { Company } from './nudge.ts';
import { withHeadStart, type Settings } from './steps.ts';

/** Shares of fewer games would only mislead. */
const FEWEST_FOR_CHANCES = 30;

interface SearchProps {
  readonly company: Company;
  readonly gap: Gap;
  readonly onApply: (seats: readonly Settings[]) => void;
  readonly onBack: () => void;
  readonly onClose: () => void;
}

export function Search({ company, gap, onApply, onBack, onClose }: SearchProps): ReactNode {
  const [{ games, share }, setProgress] = useState({ games: 0, share: 0 });
  const job = useJob(
    useCallback(
      (signal) =>
        evenOutFor(company, gap, {
          signal,
          onProgress: (games, share) => setProgress({ games, share }),
        }),
      [company, gap],
    ),
  );
  const { value: evening, problem } = job;
  const back = <Button onClick={onBack}>Back</Button>;
  if (problem !== undefined || evening?.games === 0) {
    return (
      <>
        <Notice>{problem ?? 'It was stopped before any game was finished.'}</Notice>
        {back}
      </>
    );
  }

  const seats = company.seats.map((seat, at) =>
    evening ? withHeadStart(seat, evening.headStarts[at] ?? null) : seat,
  );
  const isChange = seats.some((seat, at) => seat !== company.seats[at]);
  // The banner stays in place throughout, so that screen readers announce its change.
  return (
    <>
      {evening && <Gifts {...{ company, evening }} />}
      <Banner isBusy={!evening} isEven={evening?.verdict === 'even'}>
        {evening ? verdictSentence(evening) : 'The bots are trying head starts…'}
      </Banner>
      {evening ? (
        <>
          {evening.games >= FEWEST_FOR_CHANCES && <Chances {...{ company, evening }} />}
          <Row>
            <Button look="primary" onClick={isChange ? () => onApply(seats) : onClose}>
              <Check /> {isChange ? 'Use it' : 'Keep it as it is'}
            </Button>
            {back}
          </Row>
        </>
      ) : (
        <>
          <progress className={styles.progress} aria-label="Progress" value={share} />
          <div className={styles.spread}>
            <Aside>{games === 0 ? 'Waking the bots…' : `${gamesText(games)} so far.`}</Aside>
            <Button onClick={job.stop}>
              <Square /> Stop
            </Button>
          </div>
        </>
      )}
    </>
  );
}

interface AnswerProps {
  readonly company: Company;
  readonly evening: Evening;
}

function Gifts({ company: { players }, evening }: AnswerProps): ReactNode {
  return evening.headStarts.map(
    (headStart, seat) =>
      headStart && (
        <p key={seat} className={styles.gift} style={variables({ colour: seatColour(seat) })}>
          <Star aria-hidden /> {giftSentence(must(players[seat]).name, headStart.words)}
        </p>
      ),
  );
}

function Chances({ company: { players }, evening }: AnswerProps): ReactNode {
  return (
    <>
      <ul className={styles.chances} aria-label="Chances of winning">
        {evening.sides.map(({ seats, score }) => (
          <li
            key={seats[0]}
            style={variables({ colour: seatColour(must(seats[0])), share: score })}
          >
            <span>{listed(seats.map((seat) => must(players[seat]).name))}</span>
            <strong>{percent(score)}</strong>
          </li>
        ))}
      </ul>
      <Aside>
        The chances come from {gamesText(evening.games)} between bots
        {players.some(({ bot }) => !bot) ? ', and from who usually wins.' : '.'}
      </Aside>
    </>
  );
}
