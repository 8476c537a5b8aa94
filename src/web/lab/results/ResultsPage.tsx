import { History, RotateCw } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { Game } from '../../../engine/game.ts';
import { Button, IconLink } from '../../parts/Button.tsx';
import { Loading } from '../../parts/Loading.tsx';
import { Offer } from '../../parts/Offer.tsx';
import { Notice, Page } from '../../parts/Page.tsx';
import { UNREADABLE, unreadable } from '../../storage/database.ts';
import { MOST_RUNS } from '../../storage/runs/evidence.ts';
import type { Results } from '../../storage/runs/results.ts';
import type { KeptRun } from '../../storage/runs/shelf.ts';
import { useSignal } from '../../storage/signal.ts';
import { canWatch } from '../runs/kept-games.ts';
import { useRun, type LiveRun } from '../runs/lab-run.ts';
import { gameOfRun, ruleSetsOf, whyNoReplays } from '../runs/today.ts';
import { useRunActions } from '../runs/use-run-actions.ts';
import { Charts } from './Charts.tsx';
import { Details } from './Details.tsx';
import { Failures } from './Failures.tsx';
import { InShort } from './InShort.tsx';
import { Problems } from './Problems.tsx';
import styles from './Results.module.css';
import { RuleSets } from './RuleSets.tsx';
import { RunProgress } from './RunProgress.tsx';
import { Watch } from './Watch.tsx';

const ReplayPage = lazy(() => import('./ReplayPage.tsx'));

const GONE =
  'That run is not in this browser. A run stays on the device that made it, until it is deleted ' +
  `or ${MOST_RUNS} later ones are kept. A backup takes it to another.`;

interface ResultsPageProps {
  readonly id: string;
  /** One of its games. */
  readonly number?: string;
}

export default function ResultsPage({ id, number }: ResultsPageProps): ReactNode {
  const { run, live } = useRun(id);
  const isUnreadable = useSignal(unreadable) !== null;
  if (run === undefined) return <Loading problem={isUnreadable ? UNREADABLE : undefined} />;
  if (run === null) return <Loading problem={GONE} />;
  if (number !== undefined) return <ReplayPage {...{ id, run, number }} />;

  const { results, ending, problem } = run;
  const game = gameOfRun(run);
  const hasAnswer = results !== undefined && results.games > 0;
  const list = (
    <IconLink to="/runs" label="Your runs">
      <History />
    </IconLink>
  );
  return (
    <Page title={run.title} back="/lab" wide actions={list}>
      {live && !ending && <RunProgress live={live} />}
      <p role="status" className={styles.status}>
        {statusOf(run, live)}
      </p>
      {problem && <Notice>{problem}</Notice>}
      {!game && <Offer text={`${whyNoReplays(run)} Start it with --game to play or watch.`} />}
      {game && (ending !== undefined || !live) && <RunAgain game={game} run={run} />}
      {results && <Failures results={results} />}
      {hasAnswer && game && <Answer {...{ id, game, run, results }} />}
      {hasAnswer && !game && (
        <div className={styles.answer}>
          <InShort results={results} />
          <Charts charts={results.charts} />
        </div>
      )}
      {hasAnswer && <Details {...{ run, results, live }} />}
    </Page>
  );
}

function statusOf({ ending, results, experiment }: KeptRun, live: LiveRun | undefined): string {
  if (ending === 'broke') return 'The run broke off.';
  if (live && !ending) {
    if (results) return 'The bots are playing. Early figures wobble, and then settle.';
    if (experiment.kind === 'checkup')
      return 'The lab is looking for faults, and for changes that mend them.';
    return live.pace.played > 0 ? 'The lab is trying many rules. It will then check the best.' : '';
  }
  const shown = results?.games
    ? 'This is what the games so far show.'
    : 'There is nothing to show.';
  if (!ending)
    return `Not finished: its page was closed or reloaded, unless another tab is still playing it. ${shown}`;
  if (!results?.games) return 'It ended before any game was counted, so there is nothing to show.';
  return ending === 'finished' ? 'Finished.' : `Stopped early. ${shown}`;
}

/** For a run that did not finish, or whose games can no longer be played as they went. */
function RunAgain({ game, run }: { readonly game: Game; readonly run: KeptRun }): ReactNode {
  const { runAgain, problem } = useRunActions(game, run);
  const change = whyNoReplays(run);
  if (!change && run.ending === 'finished') return null;
  const hasKeptGames = Object.keys(run.records ?? {}).some((number) => canWatch(run, +number));
  const games = hasKeptGames
    ? 'and the games that it points to can still be watched'
    : 'but its games cannot be watched or listed';
  const text = change
    ? `${change} Its figures stand as they were, ${games}.`
    : 'The same seed plays the same games, and then the rest.';
  return (
    <div className={styles.again}>
      <Offer text={text}>
        <Button onClick={runAgain}>
          <RotateCw /> Run it again
        </Button>
      </Offer>
      {problem && <Notice>{problem}</Notice>}
    </div>
  );
}

interface AnswerProps {
  readonly id: string;
  readonly game: Game;
  readonly run: KeptRun;
  readonly results: Results;
}

function Answer({ id, game, run, results }: AnswerProps): ReactNode {
  const actions = useRunActions(game, run);
  const sets = ruleSetsOf(game, results);
  const isAsPlayed = whyNoReplays(run) === undefined;
  const { kind } = run.experiment;
  // A search and a check-up choose their own numbers of games.
  const canGrow = run.ending === 'finished' && isAsPlayed && kind !== 'tune' && kind !== 'checkup';
  // A sweep has no rules that stand out to be played.
  const played =
    kind === 'sweep' ? undefined : sets.find(({ arm }) => arm === results.sets.at(-1)?.arm);

  return (
    <>
      {actions.problem && <Notice>{actions.problem}</Notice>}
      <div className={styles.answer}>
        <InShort
          results={results}
          onPlay={played && !results.problems?.length ? () => actions.play(played) : undefined}
          onMore={canGrow ? actions.runWith : undefined}
        />
        {results.problems ? (
          <Problems {...{ id, run, game, results, actions }} checked={played} />
        ) : (
          <Charts charts={results.charts} />
        )}
        <div className={styles.rest}>
          <RuleSets {...{ game, kind, sets, results, actions }} />
          {!results.problems && <Watch {...{ id, run, results }} />}
        </div>
      </div>
    </>
  );
}
