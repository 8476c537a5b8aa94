import type { ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { Aside, Notice } from '../parts/Page.tsx';
import { SharedLink } from '../parts/SharedLink.tsx';
import { linkOf, LONGEST_SHARED_LINK } from './rules-link.ts';
import type { NamedRules } from './saved.ts';

interface ShareDialogProps {
  readonly game: Game;
  readonly named: NamedRules;
  readonly onClose: () => void;
}

export function ShareDialog({ game, named, onClose }: ShareDialogProps): ReactNode {
  const whole = linkOf(game, named);
  const fits = whole.length <= LONGEST_SHARED_LINK;
  const link = fits ? whole : linkOf(game, { ...named, note: undefined });
  return (
    <Dialog title="Share these rules" onClose={onClose}>
      {link.length > LONGEST_SHARED_LINK ? (
        <Notice>
          These inventions make the link too long to send. Export the rules as a file, or take some
          out.
        </Notice>
      ) : (
        <>
          <Aside>
            The link holds the rules themselves, and opens them ready to play.{' '}
            {!fits && 'Your note is too long to go with them. An exported file has it.'}
          </Aside>
          <SharedLink label="Link to these rules" route={`/new/${game.id}/${link}`} />
        </>
      )}
    </Dialog>
  );
}
