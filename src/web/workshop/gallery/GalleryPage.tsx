import { FolderOpen, Lightbulb, Pencil } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { gamesWithPowers, inventiveGames } from '../../inventions/power-games.ts';
import { toyBoxRoute, workshopRoute } from '../../inventions/routes.ts';
import { LinkButton } from '../../parts/Button.tsx';
import { FileButton } from '../../parts/FileButton.tsx';
import { Loading } from '../../parts/Loading.tsx';
import { Offer } from '../../parts/Offer.tsx';
import { Notice, Page, Row } from '../../parts/Page.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import { useDraftKeys } from '../../storage/drafts.ts';
import { readIfInPlace } from '../../storage/file-kinds.ts';
import { notSaving } from '../../storage/shelf.ts';
import { useSignal } from '../../storage/signal.ts';
import { NEWS_MS, NewsBar } from '../../toys/NewsBar.tsx';
import { draftSlot, UNNAMED } from '../editor/draft.ts';
import { openInventionFile } from '../files.ts';
import { workshopNews } from '../news.ts';
import { editorRoute, NEW } from '../starts.ts';
import { useWorkbench, type WorkshopParams } from '../use-workbench.ts';
import type { Workbench } from '../workbench.ts';
import { Examples } from './Examples.tsx';
import styles from './Gallery.module.css';
import { GamePicker } from './GamePicker.tsx';
import { Kept } from './Kept.tsx';

export default function GalleryPage(params: WorkshopParams): ReactNode {
  const bench = useWorkbench(params);
  return bench ? <Gallery bench={bench} /> : <Loading />;
}

function dismiss(): void {
  workshopNews.set(undefined);
}

function Gallery({ bench }: { readonly bench: Workbench }): ReactNode {
  const { game, bearer } = bench;
  const [, navigate] = useLocation();
  const { problem, attempt } = useAttempts();
  const unsaved = useSignal(notSaving);
  const news = useSignal(workshopNews);
  useEffect(() => {
    // It runs on once the page is left, so that old news is not told again.
    if (news && !news.undo) setTimeout(() => workshopNews.get() === news && dismiss(), NEWS_MS);
  }, [news]);

  const games = bearer ? gamesWithPowers(bearer.toy?.kind ?? 'hero') : inventiveGames();
  const open = async (file: File): Promise<void> => {
    const opened = await readIfInPlace(file, 'inventions', () => openInventionFile(game, file));
    workshopNews.set({ text: opened.text });
    navigate(workshopRoute(opened.game), { replace: true });
  };

  return (
    <Page
      title={bearer ? `${bearer.name}’s powers` : 'The workshop'}
      back={bearer ? toyBoxRoute(bearer.address) : '/'}
      wide
    >
      {games.length > 1 && <GamePicker games={games} current={game} bearer={bearer?.address} />}
      <Row className={styles.tools}>
        <LinkButton to={editorRoute(bench, NEW)} look="primary" large>
          <Lightbulb /> {bearer ? 'Invent a power' : 'Invent something'}
        </LinkButton>
        {!bearer && (
          <FileButton accept=".json,.yaml,.yml,.txt" onFile={(file) => attempt(open(file))}>
            <FolderOpen /> Open a file
          </FileButton>
        )}
      </Row>
      {problem && <Notice>{problem}</Notice>}
      {unsaved && (
        <Notice>
          This browser’s storage is full or blocked, so your inventions last only until this page
          closes. Save them as files to keep them.
        </Notice>
      )}
      <Unfinished bench={bench} />
      <Kept bench={bench} attempt={attempt} />
      <Examples bench={bench} attempt={attempt} />
      <NewsBar news={news} onUndo={(undo) => attempt(undo().then(dismiss))} onDismiss={dismiss} />
    </Page>
  );
}

/** Leads back to each editor that was left with changes in it. */
function Unfinished({ bench }: { readonly bench: Workbench }): ReactNode {
  const { key: lead } = draftSlot(bench, '');
  const keys = [...useDraftKeys()].filter((key) => key.startsWith(lead));
  return keys.map((key) => {
    const from = key.slice(lead.length);
    const name = draftSlot(bench, from).get()?.name.trim() || UNNAMED;
    return (
      <Offer key={key} text={`${name} is not saved yet.`}>
        <LinkButton to={editorRoute(bench, from)}>
          <Pencil /> Carry on
        </LinkButton>
      </Offer>
    );
  });
}
