import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { allGames } from '../../games/catalogue.ts';
import { GameRow } from '../history/GameRow.tsx';
import styles from '../history/history.module.css';
import { FunAnswers, Results } from '../history/Tallies.tsx';
import { RoomsPanel } from '../online/RoomsPanel.tsx';
import { Button } from '../parts/Button.tsx';
import { Loading } from '../parts/Loading.tsx';
import { Offer } from '../parts/Offer.tsx';
import { Aside, Notice, Page, Panel } from '../parts/Page.tsx';
import { useAttempts } from '../parts/use-attempts.ts';
import { TablePanel } from '../playtests/TablePanel.tsx';
import { unreadable } from '../storage/database.ts';
import { admitGame } from '../storage/game-arrivals.ts';
import type { Standing } from '../storage/lineage.ts';
import { playtestShelf } from '../storage/playtests.ts';
import { listGames, savedGames, type ListedGame } from '../storage/saved-games.ts';
import { useShelf } from '../storage/shelf.ts';
import { useSignal } from '../storage/signal.ts';

const GAMES_AT_A_TIME = 20;

const BROUGHT_BACK: Readonly<Partial<Record<Standing, string>>> = {
  behind: 'That game is back already: another tab has played on in it.',
  clash: 'That game went another way in another tab. Both are kept.',
};

export default function GamesPage(): ReactNode {
  const shelved = useShelf(savedGames);
  const playtests = useShelf(playtestShelf);
  const [shown, setShown] = useState(GAMES_AT_A_TIME);
  const [deleted, setDeleted] = useState<readonly ListedGame[]>([]);
  const [news, setNews] = useState<string>();
  const { problem, attempt } = useAttempts();
  const isUnreadable = useSignal(unreadable) !== null;
  if (!shelved || !playtests)
    return isUnreadable ? <Page title="Your games">{null}</Page> : <Loading />;

  const games = listGames(allGames(), shelved);
  const lastDeleted = deleted.at(-1);
  const remove = (entry: ListedGame): void => {
    // What comes back must be what was stored, which another tab may have played on.
    const removing = savedGames.remove(entry.id);
    attempt(removing.then((saved) => saved && setDeleted((all) => [...all, { ...entry, saved }])));
  };
  const restore = async (entry: ListedGame): Promise<void> => {
    const { standing } = await admitGame(entry);
    setDeleted((all) => all.filter((other) => other !== entry));
    setNews(standing && BROUGHT_BACK[standing]);
  };

  return (
    <Page title="Your games" wide>
      <div className={styles.columns}>
        <RoomsPanel />
        <div className={styles.tallies}>
          <TablePanel shelved={playtests} />
          <Panel title="Saved in this browser">
            {games.length === 0 && <Aside>None yet. Every game saves itself as you play.</Aside>}
            <ul className={styles.games}>
              {games.slice(0, shown).map((entry) => (
                <GameRow key={entry.id} entry={entry} onDelete={() => remove(entry)} />
              ))}
            </ul>
            {games.length > shown && (
              <Button onClick={() => setShown(shown + GAMES_AT_A_TIME)}>Show older games</Button>
            )}
            {problem && !isUnreadable && <Notice>{problem}</Notice>}
            {news && <Offer text={news} />}
            {lastDeleted && (
              <Button className={styles.undo} onClick={() => attempt(restore(lastDeleted))}>
                <Undo2 /> Bring back the game of {lastDeleted.game.name}
              </Button>
            )}
          </Panel>
        </div>
        <div className={styles.tallies}>
          <Results games={games} />
          <FunAnswers games={games} playtests={[...playtests.values()]} />
        </div>
      </div>
    </Page>
  );
}
