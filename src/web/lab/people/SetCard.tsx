import { FlaskConical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { gamesText } from '../../../lab/wording.ts';
import { BOT_GAMES, botsExperiment, type PlaytestSet } from '../../../playtests/sets.ts';
import { useRulesNames } from '../../house-rules/naming.ts';
import { changesText } from '../../house-rules/rules-text.ts';
import { Button } from '../../parts/Button.tsx';
import { Disclosure } from '../../parts/Disclosure.tsx';
import { Aside, Notice, Panel, Row } from '../../parts/Page.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import { AddGameButton, AskFriendsButton, SendResultsButton } from '../../playtests/buttons.tsx';
import { Comparison } from '../../playtests/Comparison.tsx';
import { PlaytestList } from '../../playtests/PlaytestList.tsx';
import { playtestShelf } from '../../storage/playtests.ts';
import type { Evidence } from '../../storage/runs/evidence.ts';
import { useShelf } from '../../storage/shelf.ts';
import { useSignal } from '../../storage/signal.ts';
import { liveRun, runRoute, startRun } from '../runs/lab-run.ts';
import styles from './people.module.css';

interface SetCardProps {
  readonly set: PlaytestSet;
  readonly evidence: Evidence | undefined;
}

export function SetCard({ set, evidence }: SetCardProps): ReactNode {
  const { game, rules, playtests } = set;
  const name = useRulesNames(game)(rules);
  const changes = changesText(game, rules);
  const title = `${game.name} · ${name ?? 'House rules'}`;
  const [runId, setRunId] = useState<string>();
  const live = useSignal(liveRun);
  const { busy, problem, attempt } = useAttempts();
  const failure = problem ?? (live?.id === runId ? live?.kept.problem : undefined);

  const measure = async (): Promise<void> => {
    const run = startRun({ ...botsExperiment(set), name }, { title: `How ${title} plays` });
    setRunId(run.id);
    await run.ended;
  };

  return (
    <article aria-label={title}>
      <Panel title={title}>
        {changes && <Aside>{changes}.</Aside>}
        <Comparison set={set} bots={evidence} />
        {(busy || (evidence?.games ?? 0) < BOT_GAMES) && (
          <Button look="primary" disabled={busy} onClick={() => attempt(measure())}>
            <FlaskConical /> {busy ? 'The bots are playing…' : 'Get the bots’ figures'}
          </Button>
        )}
        {failure && <Notice>The bots could not play these rules. {failure}</Notice>}
        {evidence && (
          <Link to={runRoute(evidence.runId)}>See {gamesText(evidence.games)} by normal bots</Link>
        )}
        <Disclosure title="The games and their notes">
          <Games set={set} />
        </Disclosure>
        <Row className={styles.actions}>
          <AddGameButton under={set} />
          <AskFriendsButton under={set} />
          <SendResultsButton playtests={playtests} />
        </Row>
      </Panel>
    </article>
  );
}

function Games({ set }: { readonly set: PlaytestSet }): ReactNode {
  return <PlaytestList playtests={set.playtests} shelved={useShelf(playtestShelf)} />;
}
