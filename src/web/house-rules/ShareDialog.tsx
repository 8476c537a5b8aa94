import type { ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { Aside, Notice } from '../parts/Page.tsx';
import { SharedLink } from '../parts/SharedLink.tsx';
import { LONGEST_SHARED_LINK, rulesToLink } from './rules-link.ts';
import type { NamedRules } from './saved.ts';

interface ShareDialogProps extends NamedRules {
  readonly game: Game;
  readonly onClose: () => void;
}

export function ShareDialog({ game, rules, name, onClose }: ShareDialogProps): ReactNode {
  const link = rulesToLink(game, rules, name);
  return (
    <Dialog title="Share these rules" onClose={onClose}>
      {link.length > LONGEST_SHARED_LINK ? (
        <Notice>
          These inventions make the link too long to send. Export the rules as a file, or take some
          out.
        </Notice>
      ) : (
        <>
          <Aside>The link holds the rules themselves, and opens them ready to play.</Aside>
          <SharedLink label="Link to these rules" route={`/new/${game.id}/${link}`} />
        </>
      )}
    </Dialog>
  );
}
