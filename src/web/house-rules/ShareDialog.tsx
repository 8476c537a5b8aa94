import { useState, type ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { Field, Toggle } from '../parts/fields.tsx';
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
  const [asksForResults, setAsksForResults] = useState(false);
  return (
    <Dialog title="Share these rules" onClose={onClose}>
      <Field label="Ask how it went">
        <Toggle label="Ask how it went" value={asksForResults} onChange={setAsksForResults} />
      </Field>
      <RulesLink {...{ game, named, asksForResults }} />
    </Dialog>
  );
}

interface RulesLinkProps extends Omit<ShareDialogProps, 'onClose'> {
  readonly asksForResults: boolean;
}

export function RulesLink({ game, named, asksForResults }: RulesLinkProps): ReactNode {
  const whole = linkOf(game, named);
  const fits = whole.length <= LONGEST_SHARED_LINK;
  const link = fits ? whole : linkOf(game, { ...named, note: undefined });
  if (link.length > LONGEST_SHARED_LINK) {
    return (
      <Notice>
        These inventions make the link too long to send. Export the rules as a file, or take some
        out.
      </Notice>
    );
  }
  const route = `/${asksForResults ? 'try' : 'new'}/${game.id}/${link}`;
  return (
    <>
      <Aside>
        The link holds the rules themselves, and opens them ready to play.{' '}
        {asksForResults && 'Your friends can send their results back, as a link or a file. '}
        {!fits && 'Your note is too long to go with them. An exported file has it.'}
      </Aside>
      <SharedLink key={route} label="Link to these rules" route={route} />
    </>
  );
}
