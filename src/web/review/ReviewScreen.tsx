import { ArrowLeft } from 'lucide-react';
import { useCallback, useRef, useState, type ReactNode } from 'react';
import { checkFinished } from '../../bots/review/index.ts';
import type { Seat } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import { IconLink } from '../parts/Button.tsx';
import { Loading } from '../parts/Loading.tsx';
import { Notice, Panel } from '../parts/Page.tsx';
import { usePromise } from '../parts/use-promise.ts';
import { loadTable } from '../tables/index.ts';
import type { WebTable } from '../tables/table.ts';
import { ChancesChart } from './ChancesChart.tsx';
import { Findings } from './Findings.tsx';
import { ReplayButtons } from './ReplayButtons.tsx';
import { ReplayTable } from './ReplayTable.tsx';
import styles from './ReviewScreen.module.css';
import { useReplay } from './use-replay.ts';
import { useReview } from './use-review.ts';

const ALL_CARDS_UP = 'all';

interface ReviewScreenProps {
  /** A finished game. */
  readonly referee: Referee;
  /** The route that the back button leads to. */
  readonly back: string;
  /** What can be done next, above the findings. */
  readonly children?: ReactNode;
}

/** A whole page: the replay, the chart of chances, and what the bots make of the game. */
export function ReviewScreen({ referee, back, children }: ReviewScreenProps): ReactNode {
  const { value: table, problem } = usePromise(
    useCallback(async () => {
      checkFinished(referee);
      return loadTable(referee.game);
    }, [referee]),
  );
  return table ? <Screen {...{ referee, back, table, children }} /> : <Loading problem={problem} />;
}

function Screen({
  referee,
  back,
  table,
  children,
}: ReviewScreenProps & { table: WebTable }): ReactNode {
  const { game, names, terms } = referee;
  const replay = useReplay(referee.seq);
  const { review, progress, problem } = useReview(referee);
  const [eyes, setEyes] = useState<Seat | null>(null);
  const [marked, setMarked] = useState<{ seq: number; seat?: Seat; move?: string }>();
  const screen = useRef<HTMLElement>(null);

  const firstPerson = terms.seats.findIndex((player) => !player.bot);
  const story =
    eyes === null ? referee.openLog(replay.seq) : referee.log(eyes, replay.seq, replay.seq);
  const show = (seq: number, seat?: Seat, move?: string): void => {
    setMarked({ seq, seat, move });
    replay.jump(seq);
    setEyes(seat ?? null);
    screen.current?.scrollIntoView();
  };

  return (
    <main ref={screen} className={styles.screen} data-seq={replay.seq}>
      <title>{`Review of ${game.name} · Homebrawl`}</title>
      <header className={styles.bar}>
        <IconLink to={back} label="Back" look="quiet">
          <ArrowLeft />
        </IconLink>
        <h1>Review</h1>
        <select
          aria-label="Whose eyes"
          value={eyes ?? ALL_CARDS_UP}
          onChange={({ target }) =>
            setEyes(target.value === ALL_CARDS_UP ? null : Number(target.value))
          }
        >
          <option value={ALL_CARDS_UP}>All cards up</option>
          {terms.seats.map((_, seat) => (
            <option key={seat} value={seat}>
              As {names.who(seat)} saw it
            </option>
          ))}
        </select>
      </header>

      <ReplayTable
        {...{ referee, table, replay }}
        className={styles.table}
        viewer={eyes ?? Math.max(0, firstPerson)}
        allCardsUp={eyes === null}
        marked={marked?.seq === replay.seq && marked.seat === eyes ? marked.move : undefined}
      />

      <Panel className={styles.controls}>
        <ReplayButtons replay={replay} />
        <ChancesChart referee={referee} replay={replay} turningPoints={review?.turningPoints} />
        <p className={styles.story} aria-live="polite">
          <strong>{replay.seq === 0 ? 'The start.' : `Move ${replay.seq}.`}</strong>{' '}
          {story.join(' ')}
        </p>
      </Panel>

      <div className={styles.findings}>
        {children}
        {problem && <Notice>{problem}</Notice>}
        {review && <Findings review={review} referee={referee} onShow={show} />}
        {!review && !problem && (
          <Panel title="Judging every choice…">
            <progress aria-label="Moves judged" value={progress} />
          </Panel>
        )}
      </div>
    </main>
  );
}
