import { Pin, Trash2, Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Game } from '../../../engine/game.ts';
import { listed } from '../../../engine/words.ts';
import { titleOf } from '../../house-rules/naming.ts';
import { useSavedRules } from '../../house-rules/saved.ts';
import { Button, IconButton } from '../../parts/Button.tsx';
import { variables } from '../../parts/css-variables.ts';
import { Loading } from '../../parts/Loading.tsx';
import { Aside, Notice, Page, Panel } from '../../parts/Page.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import { whenText } from '../../parts/when.ts';
import { unreadable } from '../../storage/database.ts';
import { evidenceIn, MOST_RUNS, type Evidence } from '../../storage/runs/evidence.ts';
import { admitRun, latestFirst, runShelf } from '../../storage/runs/shelf.ts';
import type { KeptRun, ListedRun } from '../../storage/runs/shelf.ts';
import { useShelf } from '../../storage/shelf.ts';
import { useSignal } from '../../storage/signal.ts';
import { transact } from '../../storage/transaction.ts';
import { coverOf } from '../../tables/index.ts';
import { deleteRun, liveRun, runRoute } from './lab-run.ts';
import styles from './Runs.module.css';
import { gameOfRun } from './today.ts';

const ENDINGS = { finished: '', stopped: 'Stopped early', broke: 'Broke off' };

export default function RunsPage(): ReactNode {
  const shelved = useShelf(runShelf);
  const evidence = useMemo(() => evidenceIn(shelved), [shelved]);
  const [deleted, setDeleted] = useState<readonly ListedRun[]>([]);
  const { problem, attempt } = useAttempts();
  const isUnreadable = useSignal(unreadable) !== null;
  if (!shelved) return isUnreadable ? <Page title="Your runs">{null}</Page> : <Loading />;

  const lastDeleted = deleted.at(-1);
  const remove = async (id: string): Promise<void> => {
    const run = await deleteRun(id);
    if (run) setDeleted((all) => [...all, [id, run]]);
  };
  const restore = async (entry: ListedRun): Promise<void> => {
    await transact((transaction) => admitRun(transaction, entry));
    setDeleted((all) => all.filter((other) => other !== entry));
  };

  return (
    <Page title="Your runs" back="/lab">
      <Panel>
        <Aside>
          {shelved.size === 0 && 'None yet. '}This browser keeps the latest {MOST_RUNS} runs, and
          also every run that a saved version’s figures come from.
        </Aside>
        <ul className={styles.runs}>
          {latestFirst(shelved).map(([id, run]) => (
            <RunRow
              key={id}
              {...{ id, run }}
              evidence={evidence.filter(({ runId }) => runId === id)}
              onDelete={() => attempt(remove(id))}
            />
          ))}
        </ul>
        {problem && <Notice>{problem}</Notice>}
        {lastDeleted && (
          <Button className={styles.undo} onClick={() => attempt(restore(lastDeleted))}>
            <Undo2 /> Bring back the run
          </Button>
        )}
      </Panel>
    </Page>
  );
}

interface RunRowProps {
  readonly id: string;
  readonly run: KeptRun;
  readonly evidence: readonly Evidence[];
  readonly onDelete: () => void;
}

function RunRow({ id, run, evidence, onDelete }: RunRowProps): ReactNode {
  const { title, results, ending, startedAt } = run;
  const game = gameOfRun(run);
  const unended = useSignal(liveRun)?.id === id ? 'Playing now' : 'Not finished';
  const state = ending ? ENDINGS[ending] : unended;
  const heading = results?.heading ?? game?.name ?? run.experiment.game;

  return (
    <li className={styles.run} style={game && variables({ colour: coverOf(game).colour })}>
      <Link to={runRoute(id)}>
        <strong>
          {title} {state && <span className={styles.state}>{state}</span>}
        </strong>
        <span className={styles.answer}>{results?.sentences[0]}</span>
        <small className={styles.answer}>{results?.rulesLines.join(' ')}</small>
        <small>
          {heading} · {whenText(startedAt)}
        </small>
        {game && evidence.length > 0 && <Versions game={game} evidence={evidence} />}
      </Link>
      <IconButton label={`Delete the run “${title}”`} look="quiet" onClick={onDelete}>
        <Trash2 />
      </IconButton>
    </li>
  );
}

/** Names the versions that rest on a run. */
function Versions({ game, evidence }: { game: Game; evidence: readonly Evidence[] }): ReactNode {
  const titles = useSavedRules(game).flatMap((set) =>
    set.versions
      .filter(({ key }) => evidence.some(({ version }) => version === key))
      .map((version) => `“${titleOf({ name: set.name, set, version })}”`),
  );
  if (titles.length === 0) return null;
  return (
    <small className={styles.pinned}>
      <Pin aria-hidden /> Kept for {listed(titles)}
    </small>
  );
}
