import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { capitalised } from '../../../engine/words.ts';
import { findGame } from '../../../games/catalogue.ts';
import { Button } from '../../parts/Button.tsx';
import { Loading } from '../../parts/Loading.tsx';
import { Offer } from '../../parts/Offer.tsx';
import { Aside, Notice, Page, Panel, Row } from '../../parts/Page.tsx';
import { AddGameButton, AskFriendsButton, TakeInButton } from '../../playtests/buttons.tsx';
import { usePeoplesSets } from '../../playtests/people.ts';
import { takenIn } from '../../playtests/take-in.ts';
import { unreadable } from '../../storage/database.ts';
import { evidenceIn } from '../../storage/runs/evidence.ts';
import { runShelf } from '../../storage/runs/shelf.ts';
import { useShelf } from '../../storage/shelf.ts';
import { useSignal } from '../../storage/signal.ts';
import { evidenceFor } from './bot-figures.ts';
import styles from './people.module.css';
import { SetCard } from './SetCard.tsx';

const TITLE = 'People beside bots';
const SETS_AT_A_TIME = 20;
const PROBLEMS_AT_A_TIME = 20;

export default function PeoplePage({ gameId }: { readonly gameId?: string }): ReactNode {
  const sets = usePeoplesSets(gameId === undefined ? undefined : findGame(gameId));
  const runs = useShelf(runShelf);
  const evidence = useMemo(() => evidenceIn(runs), [runs]);
  const [shown, setShown] = useState(SETS_AT_A_TIME);
  const isUnreadable = useSignal(unreadable) !== null;
  if (!sets) return isUnreadable ? <Page title={TITLE}>{null}</Page> : <Loading />;

  return (
    <Page title={TITLE} back="/lab" wide>
      <Panel>
        <Aside>
          {sets.length === 0 && 'No games between people yet. '}
          Games at a real table, on this screen and from friends all count, unless a bot played.
        </Aside>
        <Row className={styles.actions}>
          <AddGameButton look="primary" />
          <AskFriendsButton />
          <TakeInButton />
        </Row>
        <News />
      </Panel>
      <div className={styles.sets}>
        {sets.slice(0, shown).map((set) => (
          <SetCard key={set.key} set={set} evidence={evidenceFor(set, evidence)} />
        ))}
      </div>
      {sets.length > shown && (
        <Button onClick={() => setShown(shown + SETS_AT_A_TIME)}>Show more rules</Button>
      )}
    </Page>
  );
}

/** What came of the results that have just arrived. It goes once the page is left. */
function News(): ReactNode {
  const news = useSignal(takenIn);
  const [shown, setShown] = useState(PROBLEMS_AT_A_TIME);
  useEffect(() => {
    const forget = (): void => {
      if (location.hash !== '#/playtests') takenIn.set(undefined);
    };
    addEventListener('hashchange', forget);
    return () => removeEventListener('hashchange', forget);
  }, []);
  if (!news) return null;

  const { text, problems, hasDoubts } = news;
  return (
    <>
      <Offer text={text} />
      {problems.length > 0 && (
        <Notice>
          <strong>Some of it needs a look.</strong>
          {problems.slice(0, shown).map((problem, place) => (
            <p key={place}>{capitalised(problem)}</p>
          ))}
          {problems.length > shown && (
            <Button onClick={() => setShown(shown * 10)}>Show more of {problems.length}</Button>
          )}
          {hasDoubts && (
            <p>
              Where a game still counts, correct it in Your games. If you change its row and take
              the file in again, it will count as another game.
            </p>
          )}
        </Notice>
      )}
    </>
  );
}
