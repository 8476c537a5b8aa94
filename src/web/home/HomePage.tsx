import {
  FlaskConical,
  FolderOpen,
  History,
  Info,
  Link2,
  Printer,
  Tally5,
  ToyBrick,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { OfflineNote } from '../offline/OfflineNote.tsx';
import { UpdateOffer } from '../offline/UpdateOffer.tsx';
import { LinkButton } from '../parts/Button.tsx';
import { FileButton } from '../parts/FileButton.tsx';
import { Notice } from '../parts/Page.tsx';
import { useRoomServer } from '../parts/room-server.ts';
import { useAttempts } from '../parts/use-attempts.ts';
import { allBoxes } from './boxes.ts';
import { GameBox } from './GameBox.tsx';
import { GamesInProgress } from './GamesInProgress.tsx';
import styles from './HomePage.module.css';

async function play(gameId: string): Promise<string> {
  const [{ findGame }, { beginQuickGame }] = await Promise.all([
    import('../../games/catalogue.ts'),
    import('../setup/quick-game.ts'),
  ]);
  return beginQuickGame(findGame(gameId));
}

async function open(file: File): Promise<string> {
  const { openFile } = await import('./open-file.ts');
  return openFile(file);
}

export function HomePage(): ReactNode {
  const [, navigate] = useLocation();
  const { problem, busy, attempt } = useAttempts();
  const server = useRoomServer();
  const go = (route: Promise<string>): void => attempt(route.then(navigate));

  return (
    <main className={styles.home}>
      <title>Homebrawl</title>
      <header className={styles.banner}>
        <img src="favicon.svg" alt="" />
        <div>
          <h1>Homebrawl</h1>
          <p>Home-made battles for toys and playing cards</p>
        </div>
      </header>

      <UpdateOffer />
      <GamesInProgress />

      <div className={styles.boxes}>
        {allBoxes().map((game) => (
          <GameBox key={game.id} game={game} busy={busy} onPlay={() => go(play(game.id))} />
        ))}
        <nav className={styles.more} aria-label="More">
          <LinkButton to="/workshop" className={styles.workshop}>
            <Wrench /> The workshop: invent a rule
          </LinkButton>
          <LinkButton to="/score" className={styles.workshop}>
            <Tally5 /> Keep score at a real table
          </LinkButton>
          {server && (
            <LinkButton to="/online">
              <Link2 /> Play by link
            </LinkButton>
          )}
          <LinkButton to="/toys">
            <ToyBrick /> Toy box
          </LinkButton>
          <LinkButton to="/lab">
            <FlaskConical /> The lab
          </LinkButton>
          <LinkButton to="/games">
            <History /> Your games
          </LinkButton>
          <LinkButton to="/print">
            <Printer /> Print and play
          </LinkButton>
          <FileButton
            accept=".json,.yaml,.yml,.csv,.tsv,.xlsx,application/json"
            onFile={(file) => go(open(file))}
          >
            <FolderOpen /> Open a game file
          </FileButton>
          {problem && <Notice className={styles.problem}>{problem}</Notice>}
        </nav>
      </div>
      <footer className={styles.footer}>
        <LinkButton to="/about">
          <Info /> Settings and credits
        </LinkButton>
        <OfflineNote />
      </footer>
    </main>
  );
}
