// The buttons that log games and pass them between people, each with its dialog.

import { Download, FolderOpen, Plus, Send, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { must } from '../../engine/errors.ts';
import { resolveRules } from '../../engine/rules.ts';
import { count } from '../../engine/words.ts';
import { allGames } from '../../games/catalogue.ts';
import { dayOf, type Playtest } from '../../playtests/playtest.ts';
import { resultsText } from '../../playtests/results-file.ts';
import { useKnownRules } from '../house-rules/naming.ts';
import { RulesLink } from '../house-rules/ShareDialog.tsx';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { download } from '../parts/download.ts';
import { FileButton } from '../parts/FileButton.tsx';
import { Aside, Notice } from '../parts/Page.tsx';
import { SharedLink } from '../parts/SharedLink.tsx';
import { useAttempts } from '../parts/use-attempts.ts';
import { AddGameDialog } from './AddGameDialog.tsx';
import { resultsRoute } from './results-link.ts';
import { RulesPicker, type GameAndRules } from './RulesPicker.tsx';
import { takeInFile } from './take-in.ts';

interface UnderProps {
  /** Left out, the dialog asks for the game and its rules. */
  readonly under?: GameAndRules;
}

export function AddGameButton({ under, look }: UnderProps & { look?: 'primary' }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look={look} onClick={() => setOpen(true)}>
        <Plus /> Add a game
      </Button>
      {open && <AddGameDialog under={under} onClose={() => setOpen(false)} />}
    </>
  );
}

export function AskFriendsButton({ under }: UnderProps): ReactNode {
  const [chosen, setChosen] = useState<GameAndRules>();
  const game = must(allGames()[0]);
  return (
    <>
      <Button onClick={() => setChosen(under ?? { game, rules: resolveRules(game) })}>
        <Users /> Ask friends
      </Button>
      {chosen && (
        <Dialog title="Ask friends to play" onClose={() => setChosen(undefined)}>
          {!under && <RulesPicker {...chosen} onChange={setChosen} />}
          <Invitation {...chosen} />
        </Dialog>
      )}
    </>
  );
}

function Invitation({ game, rules }: GameAndRules): ReactNode {
  return <RulesLink game={game} named={useKnownRules(game)(rules)} asksForResults />;
}

export function SendResultsButton({
  playtests,
}: {
  readonly playtests: readonly Playtest[];
}): ReactNode {
  const [open, setOpen] = useState(false);
  const route = open ? resultsRoute(playtests) : undefined;
  const save = (): void =>
    download(`homebrawl-results-${dayOf(Date.now())}.json`, resultsText(playtests));
  return (
    <>
      <Button disabled={playtests.length === 0} onClick={() => setOpen(true)}>
        <Send /> Send results
      </Button>
      {open && (
        <Dialog title={`Send ${count(playtests.length, 'game')}`} onClose={() => setOpen(false)}>
          <Aside>
            The players’ names and your notes go too. Send them again whenever you have played more:
            no game is counted twice. {!route && 'These are too many for a link, so send the file.'}
          </Aside>
          {route && <SharedLink label="Link to these results" route={route} />}
          <Button onClick={save}>
            <Download /> Save as a file
          </Button>
        </Dialog>
      )}
    </>
  );
}

export function TakeInButton(): ReactNode {
  const [, navigate] = useLocation();
  const { busy, problem, attempt } = useAttempts();
  return (
    <>
      <FileButton
        accept=".json,.csv,.tsv,.txt,.xlsx,.yaml,.yml"
        disabled={busy}
        onFile={(file) => attempt(takeInFile(file).then(navigate))}
      >
        <FolderOpen /> Take in results
      </FileButton>
      {problem && <Notice>That file was not taken in. {problem}</Notice>}
    </>
  );
}
