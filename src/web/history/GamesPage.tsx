import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { GAMES } from '../../games/index.ts';
import { RoomsPanel } from '../online/RoomsPanel.tsx';
import { Button } from '../parts/Button.tsx';
import { Loading } from '../parts/Loading.tsx';
import { Aside, Page, Panel } from '../parts/Page.tsx';
import { listGames, savedGames, type ListedGame } from '../storage/saved-games.ts';
import { useShelf } from '../storage/shelf.ts';
import { GameRow } from './GameRow.tsx';
import styles from './GamesPage.module.css';
import { FunAnswers, Results } from './Tallies.tsx';

const GAMES_AT_A_TIME = 20;

export default function GamesPage(): ReactNode {
  const shelved = useShelf(savedGames);
  const [shown, setShown] = useState(GAMES_AT_A_TIME);
  const [deleted, setDeleted] = useState<readonly ListedGame[]>([]);
  if (!shelved) return <Loading />;

  const games = listGames(GAMES, shelved);
  const lastDeleted = deleted.at(-1);
  const remove = (entry: ListedGame): void => {
    setDeleted([...deleted, entry]);
    void savedGames.remove(entry.id);
  };
  const restore = ({ id, saved }: ListedGame): void => {
    setDeleted(deleted.slice(0, -1));
    void savedGames.put(id, saved);
  };

  return (
    <Page title="Your games" wide>
      <div className={styles.columns}>
        <RoomsPanel />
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
          {lastDeleted && (
            <Button className={styles.undo} onClick={() => restore(lastDeleted)}>
              <Undo2 /> Bring back the game of {lastDeleted.game.name}
            </Button>
          )}
        </Panel>
        <div className={styles.tallies}>
          <Results games={games} />
          <FunAnswers games={games} />
        </div>
      </div>
    </Page>
  );
}
