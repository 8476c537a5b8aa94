import { BookOpen, Play, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { findGame } from '../../games/catalogue.ts';
import { ChangeList } from '../house-rules/ChangeList.tsx';
import { useLinkedRules } from '../house-rules/naming.ts';
import { linkOf } from '../house-rules/rules-link.ts';
import { changeLines } from '../house-rules/rules-text.ts';
import { LinkButton } from '../parts/Button.tsx';
import { Aside, Page, Panel, Row } from '../parts/Page.tsx';
import { playtestShelf } from '../storage/playtests.ts';
import { useShelf } from '../storage/shelf.ts';
import { AddGameButton, SendResultsButton } from './buttons.tsx';
import { setsUnder, usePeoplesSets } from './people.ts';
import { PlaytestList } from './PlaytestList.tsx';
import styles from './playtests.module.css';

interface TryPageProps {
  readonly gameId: string;
  /** House rules from a link. */
  readonly rules?: string;
}

/** Where a designer's link brings a friend: to play some rules, and send back how it went. */
export default function TryPage({ gameId, rules: link }: TryPageProps): ReactNode {
  const game = findGame(gameId);
  const linked = useLinkedRules(game, link);
  const { rules, name, maker, note } = linked;
  const shelved = useShelf(playtestShelf);
  const playtests = setsUnder(usePeoplesSets(game), rules).flatMap((set) => set.playtests);
  const changes = changeLines(game, rules);
  const ending = `${game.id}/${linkOf(game, linked)}`;

  return (
    <Page title={`Try ${game.name}`}>
      <Panel title={name ?? 'The rules'}>
        <p>{maker ?? 'A friend'} would like you to play these rules, and say how it went.</p>
        <ChangeList changes={changes.length > 0 ? changes : ['The usual rules']} />
        {note && <q className={styles.note}>{note}</q>}
      </Panel>
      <Panel title="1. Play">
        <Row>
          <LinkButton to={`/together/${ending}`} look="primary">
            <Play /> Play or keep score
          </LinkButton>
          <LinkButton to={`/rules/${ending}`}>
            <BookOpen /> Rule book
          </LinkButton>
          <LinkButton to={`/print/${ending}`}>
            <Printer /> Print
          </LinkButton>
        </Row>
        <Aside>
          Play another person, on the screen or at a table. Games with bots do not count.
        </Aside>
      </Panel>
      <Panel title="2. Say how it went">
        <Aside>
          Games that Homebrawl played or scored are listed by themselves. Add any others.
        </Aside>
        <AddGameButton under={{ game, rules }} />
        <PlaytestList playtests={playtests} shelved={shelved} />
      </Panel>
      <Panel title="3. Send it back">
        <Aside>Open this link again when you have played, or go to Results in Your games.</Aside>
        <SendResultsButton playtests={playtests} />
      </Panel>
    </Page>
  );
}
