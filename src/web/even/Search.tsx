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
  const back = <Button onClick={onBack}>Back</Button>;

  if (job.problem !== undefined || job.value?.games === 0) {
    return (
      <>
        <Notice>{job.problem ?? 'It was stopped before any game was finished.'}</Notice>
        {back}
      </>
    );
  }
  if (!job.value) {
    return (
      <>
        <Banner isBusy>The bots are trying head starts…</Banner>
        <progress className={styles.progress} aria-label="Progress" value={share} />
        <div className={styles.spread}>
          <Aside>{games === 0 ? 'Waking the bots…' : `${gamesText(games)} so far.`}</Aside>
          <Button onClick={job.stop}>
            <Square /> Stop
          </Button>
        </div>
      </>
    );
  }

  const { headStarts } = job.value;
  const seats = company.seats.map((seat, at) => withHeadStart(seat, headStarts[at] ?? null));
  const isChange = seats.some((seat, at) => seat !== company.seats[at]);
  return (
    <>
      <Answer company={company} evening={job.value} />
      <Row>
        <Button look="primary" onClick={isChange ? () => onApply(seats) : onClose}>
          <Check /> {isChange ? 'Use it' : 'Keep it as it is'}
        </Button>
        {back}
      </Row>
    </>
  );
}

function Answer({ company, evening }: { company: Company; evening: Evening }): ReactNode {
  const { headStarts, sides, verdict, games } = evening;
  const nameAt = (seat: number): string => must(company.players[seat]).name;
  const hasPeople = company.players.some(({ bot }) => !bot);
  return (
    <>
      {headStarts.map(
        (headStart, seat) =>
          headStart && (
            <p key={seat} className={styles.gift} style={variables({ colour: seatColour(seat) })}>
              <Star aria-hidden /> {giftSentence(nameAt(seat), headStart.words)}
            </p>
          ),
      )}
      <Banner isEven={verdict === 'even'}>{verdictSentence(evening)}</Banner>
      <ul className={styles.chances} aria-label="Chances of winning">
        {sides.map(({ seats, score }) => (
          <li
            key={seats[0]}
            style={variables({ colour: seatColour(must(seats[0])), share: score })}
          >
            <span>{listed(seats.map(nameAt))}</span> <strong>{percent(score)}</strong>
          </li>
        ))}
      </ul>
      <Aside>
        The chances come from {gamesText(games)} between bots
        {hasPeople ? ', and from who usually wins.' : '.'}
      </Aside>
    </>
  );
}
