import { Scale } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { count, listed } from '../../engine/words.ts';
import type { PastGame } from '../../lab/even/people.ts';
import { gamesTogether } from '../history/together.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Aside } from '../parts/Page.tsx';
import { useJob } from '../parts/use-job.ts';
import { usePromise } from '../parts/use-promise.ts';
import { listGames, savedGames } from '../storage/saved-games.ts';
import { gapIn } from './asking.ts';
import { Banner } from './Banner.tsx';
import { noGap, type Gap } from './gap.ts';
import { GapForm } from './GapForm.tsx';
import { winnersOf, type Company } from './nudge.ts';
import { Search } from './Search.tsx';
import type { Settings } from './steps.ts';

interface EvenDialogProps {
  readonly company: Company;
  readonly onApply: (seats: readonly Settings[]) => void;
  readonly onClose: () => void;
}

export default function EvenDialog({ company, onApply, onClose }: EvenDialogProps): ReactNode {
  const [gap, setGap] = useState<Gap>();
  const [isSearching, setSearching] = useState(false);
  const { value: past } = usePromise(useCallback(() => pastOf(company), [company]));
  const search = (given: Gap): void => {
    setGap(given);
    setSearching(true);
  };

  return (
    <Dialog title="Make it even" onClose={onClose}>
      {gap && isSearching ? (
        <Search {...{ company, gap, onApply, onClose }} onBack={() => setSearching(false)} />
      ) : (
        past && <Questions {...{ company, past }} given={gap} onDone={search} />
      )}
    </Dialog>
  );
}

/** Storage that cannot be read has its own notice, and people can still say who is better. */
async function pastOf({ game, players }: Company): Promise<PastGame[]> {
  if (players.every(({ bot }) => bot)) return [];
  const shelved = await savedGames.all().catch(() => undefined);
  return gamesTogether(game, players, listGames([game], shelved));
}

interface QuestionsProps {
  readonly company: Company;
  readonly past: readonly PastGame[];
  /** What was said before. */
  readonly given: Gap | undefined;
  readonly onDone: (gap: Gap) => void;
}

function Questions({ company, past, given, onDone }: QuestionsProps): ReactNode {
  const { players } = company;
  const known = given ?? (past.length === 0 ? noGap(players) : undefined);
  const isKnown = known !== undefined;
  const estimate = useJob(
    useCallback(
      async (signal) => (isKnown ? undefined : gapIn(company, past, signal)),
      [company, past, isKnown],
    ),
  );
  const [said, setSaid] = useState(known);
  const gap = said ?? estimate.value ?? (estimate.problem ? noGap(players) : undefined);
  if (!gap) return <Banner isBusy>Looking at your {count(past.length, 'game')} together…</Banner>;

  return (
    <>
      <p>Bots try out head starts with your toys and rules, and find the smallest that is fair.</p>
      {players.some(({ bot }) => !bot) && <GapForm {...{ players, gap }} onChange={setSaid} />}
      {estimate.value && <Aside>{recordText(company, past)}</Aside>}
      {estimate.problem && <Aside>Your games could not be used: {estimate.problem}</Aside>}
      <Button look="primary" large onClick={() => onDone(gap)}>
        <Scale /> Work it out
      </Button>
    </>
  );
}

function recordText({ players }: Company, past: readonly PastGame[]): string {
  const wins = players.map(({ name }, seat) => {
    const won = past.filter((game) => winnersOf(game).includes(seat));
    return `${name} won ${won.length}`;
  });
  const source = `Filled in from your last ${count(past.length, 'game')} together`;
  return `${source}, allowing for head starts and luck. ${listed(wins)}.`;
}
