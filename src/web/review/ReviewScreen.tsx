import { ArrowLeft } from 'lucide-react';
import { useCallback, useRef, useState, type ReactNode } from 'react';
import { checkFinished } from '../../bots/review/index.ts';
import type { CostlyChoice } from '../../bots/review/types.ts';
import { choicesWorthTelling, choiceWords } from '../../bots/review/words/moments.ts';
import type { Seat } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import { Button, IconLink } from '../parts/Button.tsx';
import { Loading } from '../parts/Loading.tsx';
import { Notice, Panel } from '../parts/Page.tsx';
import { usePromise } from '../parts/use-promise.ts';
import { loadTable } from '../tables/index.ts';
import type { WebTable } from '../tables/table.ts';
import { ChancesChart } from './ChancesChart.tsx';
import { ChoiceKey } from './ChoiceKey.tsx';
import { Findings } from './Findings.tsx';
import { ReplayButtons } from './ReplayButtons.tsx';
import { ReplayTable } from './ReplayTable.tsx';
import styles from './ReviewScreen.module.css';
import { TryAgainButton } from './TryAgainButton.tsx';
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
  const reviewing = useReview(referee);
  const { review, problem } = reviewing;
  const [eyes, setEyes] = useState<Seat | null>(null);
  const [picked, setPicked] = useState<CostlyChoice>();
  const screen = useRef<HTMLElement>(null);

  const firstPerson = terms.seats.findIndex((player) => !player.bot);
  const viewer = eyes ?? Math.max(0, firstPerson);
  // A choice is marked only where it was made, and through its own player's eyes.
  const choice = picked?.seat === eyes && picked.seq === replay.seq + 1 ? picked : undefined;
  const story =
    eyes === null ? referee.openLog(replay.seq) : referee.log(eyes, replay.seq, replay.seq);
  const show = (seq: number, costly?: CostlyChoice): void => {
    setPicked(costly);
    replay.jump(seq);
    setEyes(costly?.seat ?? null);
    screen.current?.scrollIntoView();
  };
  const showChoice = (costly: CostlyChoice): void => show(costly.seq - 1, costly);
  const next = choice && review && choicesWorthTelling(review).find(({ seq }) => seq > choice.seq);
  const tryAgain = (
    <TryAgainButton
      referee={referee}
      seq={replay.seq}
      seat={viewer}
      main={choice !== undefined}
      onOpen={() => replay.setPlaying(false)}
    />
  );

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
        {...{ referee, table, replay, viewer, choice }}
        className={styles.table}
        allCardsUp={eyes === null}
      />

      <Panel className={styles.controls}>
        <div className={styles.choice} aria-live="polite">
          {choice && <ChoiceKey words={choiceWords(choice, referee)} />}
        </div>
        {choice && (
          <div className={styles.onward}>
            {tryAgain}
            {next && <Button onClick={() => showChoice(next)}>Next choice</Button>}
          </div>
        )}
        <ReplayButtons replay={replay} />
        <ChancesChart {...{ names, replay, reviewing }} />
        {!choice && (
          <p className={styles.story} aria-live="polite">
            <strong>{replay.seq === 0 ? 'The start.' : `Move ${replay.seq}.`}</strong>{' '}
            {story.join(' ')}
          </p>
        )}
        {!choice && tryAgain}
      </Panel>

      <div className={styles.findings}>
        {children}
        {problem && <Notice>{problem}</Notice>}
        {review && (
          <Findings
            {...{ review, referee, viewer }}
            onShowPoint={({ seq }) => show(seq)}
            onShowChoice={showChoice}
          />
        )}
      </div>
    </main>
  );
}
