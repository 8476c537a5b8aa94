import { useLocation } from 'wouter';
import type { Game } from '../../../engine/game.ts';
import { BOT_LEVELS } from '../../../engine/seats.ts';
import type { Experiment } from '../../../lab/index.ts';
import { handToLab, type Handover } from '../../house-rules/to-the-lab.ts';
import { useAttempts, type Attempts } from '../../parts/use-attempts.ts';
import { beginGame } from '../../setup/new-game.ts';
import { seatsOf, type SeatDraft } from '../../setup/seat-drafts.ts';
import type { KeptRun } from '../../storage/runs/shelf.ts';
import { liveRun, runRoute, startRun } from './lab-run.ts';
import type { RulesAndSeats } from './today.ts';

export interface RunActions extends Pick<Attempts, 'problem'> {
  /** Starts a game at the run's own table. */
  readonly play: (terms: RulesAndSeats) => void;
  /** Puts them in the lab's form. */
  readonly change: (terms: RulesAndSeats, more?: Handover) => void;
  readonly checkUp: (terms: RulesAndSeats) => void;
  /** With the same seed, as a run of its own. */
  readonly runAgain: () => void;
  /** The same, with this many games. */
  readonly runWith: (games: number) => void;
}

/** The players of set-up, all at this screen; or else the player against normal bots. */
function draftsOf({ seats }: RulesAndSeats, players: KeptRun['players']): SeatDraft[] {
  return seats.map(({ name, ...settings }, seat) => {
    const player = players?.[seat] ?? (seat === 0 ? 'person' : 'normal');
    const playedBy = BOT_LEVELS.find((level) => level === player) ?? 'person';
    return { name: typeof name === 'string' ? name : '', playedBy, settings };
  });
}

export function useRunActions(game: Game, { title, players, experiment }: KeptRun): RunActions {
  const [, navigate] = useLocation();
  const { problem, busy, attempt } = useAttempts();
  const go = (route: () => string | Promise<string>): void => {
    if (!busy) attempt(Promise.resolve().then(route).then(navigate));
  };
  const toLab = (terms: RulesAndSeats, more: Handover): void =>
    go(() => handToLab(game, terms.rules, { seats: draftsOf(terms, players), ...more }));

  const again = (changes: object): void =>
    go(() =>
      runRoute(startRun({ ...experiment, ...changes, game } as Experiment, { title, players }).id),
    );

  return {
    problem,
    play: (terms) =>
      go(() => {
        // The bot at the table needs the cores now.
        liveRun.get()?.stop();
        return beginGame(game, { rules: terms.rules, seats: seatsOf(draftsOf(terms, players)) });
      }),
    change: (terms, more = {}) => toLab(terms, more),
    checkUp: (terms) => toLab(terms, { checkUp: true }),
    runAgain: () => again({}),
    runWith: (games) => again({ games }),
  };
}
