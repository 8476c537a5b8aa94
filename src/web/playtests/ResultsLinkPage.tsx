import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { count } from '../../engine/words.ts';
import { Button } from '../parts/Button.tsx';
import { Aside, Notice, Page, Panel } from '../parts/Page.tsx';
import { useAttempts } from '../parts/use-attempts.ts';
import { PlaytestList } from './PlaytestList.tsx';
import { resultsFromLink } from './results-link.ts';
import { takeIn } from './take-in.ts';

/** What a friend's link holds. Nothing is kept until it is asked for. */
export default function ResultsLinkPage({ link }: { readonly link: string }): ReactNode {
  const [reading] = useState(() => resultsFromLink(link));
  const [, navigate] = useLocation();
  const { busy, problem, attempt } = useAttempts();
  const games = reading.playtests.length + reading.problems.length;

  return (
    <Page title="Results from a friend">
      <Panel title={count(games, 'game')}>
        <Button
          look="primary"
          large
          disabled={busy}
          onClick={() => attempt(takeIn(reading).then(navigate))}
        >
          <Download /> Take them in
        </Button>
        <Aside>They join Your games and the lab. A game that is here already counts once.</Aside>
        {problem && <Notice>{problem}</Notice>}
        <PlaytestList playtests={reading.playtests} />
      </Panel>
    </Page>
  );
}
