import { Copy, Download, Ellipsis, Link2, Pencil, Play, Printer, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { InventionFace, InventionGrid } from '../../inventions/InventionCard.tsx';
import { Button, IconButton, LinkButton } from '../../parts/Button.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Aside } from '../../parts/Page.tsx';
import { useRoomServer } from '../../parts/room-server.ts';
import { SharedLink } from '../../parts/SharedLink.tsx';
import type { Attempts } from '../../parts/use-attempts.ts';
import type { ShelvedInvention } from '../../storage/inventions.ts';
import { draftSlot } from '../editor/draft.ts';
import { downloadInvention } from '../files.ts';
import { workshopNews } from '../news.ts';
import { copyRoute, editorRoute, linkOf, sharedRoute } from '../starts.ts';
import { faceOf, type Workbench } from '../workbench.ts';
import styles from './Gallery.module.css';

export interface SectionProps {
  readonly bench: Workbench;
  readonly attempt: Attempts['attempt'];
}

/** The family's own inventions, or one toy's or hero's powers. */
export function Kept({ bench, attempt }: SectionProps): ReactNode {
  const { game, bearer, kept } = bench;
  const [more, setMore] = useState<ShelvedInvention>();
  if (kept.length === 0) return null;

  const heading = bearer ? `In ${game.name}` : 'Yours';
  return (
    <section aria-label={heading} className={styles.section}>
      <h2>{heading}</h2>
      <InventionGrid>
        {kept.map((one) => (
          <InventionFace key={one.key} {...faceOf(bench, one.invention)}>
            {!bearer && (
              <LinkButton
                look="primary"
                aria-label={`Play with ${one.invention.name}`}
                to={`/new/${game.id}/${linkOf(game, one.invention)}`}
              >
                <Play /> Play
              </LinkButton>
            )}
            <LinkButton
              to={editorRoute(bench, one.key)}
              aria-label={`Change ${one.invention.name}`}
            >
              <Pencil /> Change
            </LinkButton>
            <IconButton label={`More for ${one.invention.name}`} onClick={() => setMore(one)}>
              <Ellipsis />
            </IconButton>
          </InventionFace>
        ))}
      </InventionGrid>
      {more && <More {...{ bench, attempt }} kept={more} onClose={() => setMore(undefined)} />}
    </section>
  );
}

interface MoreProps extends SectionProps {
  readonly kept: ShelvedInvention;
  readonly onClose: () => void;
}

function More({ bench, attempt, kept: { key, invention }, onClose }: MoreProps): ReactNode {
  const { game, bearer } = bench;
  const server = useRoomServer();
  const link = linkOf(game, invention);
  const remove = async (): Promise<void> => {
    onClose();
    const undo = await bench.remove(key);
    draftSlot(bench, key).drop();
    workshopNews.set({ text: `${invention.name} is deleted.`, undo });
  };

  return (
    <Dialog title={invention.name} onClose={onClose}>
      <div className={styles.more}>
        {server && !bearer && (
          <LinkButton to={`/invite/${game.id}/${link}`}>
            <Link2 /> Play by link
          </LinkButton>
        )}
        <LinkButton to={`/print/${game.id}/${link}`}>
          <Printer /> Print
        </LinkButton>
        <Button onClick={() => attempt(downloadInvention(invention))}>
          <Download /> Save as a file
        </Button>
        <LinkButton to={copyRoute(bench, invention)}>
          <Copy /> Make a copy
        </LinkButton>
        <Button onClick={() => attempt(remove())}>
          <Trash2 /> Delete
        </Button>
      </div>
      <h3>Send it to a friend</h3>
      <Aside>The link opens it in their workshop.</Aside>
      <SharedLink label={`Link to ${invention.name}`} route={sharedRoute(game, invention)} />
    </Dialog>
  );
}
