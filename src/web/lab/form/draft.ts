import { must, refuse } from '../../../engine/errors.ts';
import type { Game } from '../../../engine/game.ts';
import { applies, type Option, type Rules } from '../../../engine/options.ts';
import { createRandom } from '../../../engine/random.ts';
import { resolveRules } from '../../../engine/rules.ts';
import type { BotLevel } from '../../../engine/seats.ts';
import { allGames } from '../../../games/catalogue.ts';
import { studyOf, type Experiment, type Goal, type Variation } from '../../../lab/index.ts';
import type { Seating } from '../../house-rules/bearers.ts';
import { sameRules } from '../../house-rules/same-rules.ts';
import { DraftSlot, gameDraftSlot } from '../../storage/drafts.ts';
import { Signal } from '../../storage/signal.ts';

const SEEDS = 1_000_000;
const NOTHING_TO_COMPARE =
  'Both sides have the same rules. Change a rule to test, or choose other rules to compare with.';

export type ExperimentKind = Experiment['kind'];

export interface LabSeat {
  readonly bot: BotLevel;
  readonly settings: Readonly<Record<string, unknown>>;
}

/** The form's answers. It holds those of every kind, so that trying another kind loses none. */
export interface Draft {
  readonly game: Game;
  readonly kind: ExperimentKind;
  readonly rules: Rules;
  readonly against: Rules;
  /** A sweep takes only the first. */
  readonly vary: readonly Variation[];
  readonly goals: readonly Goal[];
  readonly subject: string | undefined;
  readonly seats: readonly LabSeat[];
  readonly games: Readonly<Record<ExperimentKind, number>>;
  /** Left empty, each run gets a new one. */
  readonly seed: string;
}

export interface DraftProps {
  readonly draft: Draft;
  readonly onChange: (changes: Partial<Draft>) => void;
}

/** The options that have a range of values, and make a difference under these rules. */
export function variableOptions(game: Game, rules: Rules): [string, Option][] {
  const options = Object.entries<Option>(game.options);
  return options.filter(([, option]) => option.type !== 'list' && applies(option, rules));
}

/** A game may have no rules to change, or nothing to rank. */
export function canAsk(game: Game, kind: ExperimentKind): boolean {
  if (kind === 'rank') return studyOf(game).subjects.length > 0;
  return kind === 'simulate' || variableOptions(game, resolveRules(game)).length > 0;
}

export function newDraft(game: Game): Draft {
  const rules = resolveRules(game);
  const names = variableOptions(game, rules).map(([name]) => name);
  const option = names.find((name) => name !== 'turnLimit') ?? names[0];
  return {
    game,
    kind: canAsk(game, 'compare') ? 'compare' : 'simulate',
    rules,
    against: rules,
    vary: option === undefined ? [] : [{ option }],
    goals: [{ figure: 'firstMover' }],
    subject: studyOf(game).subjects[0]?.id,
    seats: Array.from({ length: game.seats.min }, () => ({ bot: 'normal', settings: {} })),
    games: {
      compare: 1000,
      simulate: 1000,
      sweep: 400,
      tune: 400,
      rank: 4000,
      habits: 400,
      checkup: 1000,
    },
    seed: '',
  };
}

const lastGame = new DraftSlot<string>('lab');

/** Each game has answers of its own, so that trying another game loses none. */
function slotOf(game: Game): DraftSlot<Omit<Draft, 'game'>> {
  return gameDraftSlot('lab', game);
}

function draftOf(game: Game): Draft {
  return { ...newDraft(game), ...slotOf(game).get() };
}

export const currentDraft = new Signal(
  draftOf(allGames().find(({ id }) => id === lastGame.get()) ?? must(allGames()[0])),
);

export function changeDraft(changes: Partial<Draft>): void {
  currentDraft.set({ ...currentDraft.get(), ...changes });
  const { game, ...answers } = currentDraft.get();
  slotOf(game).keep(answers);
}

export function switchGame(game: Game): void {
  lastGame.keep(game.id);
  currentDraft.set(draftOf(game));
}

/** Puts rules from a link in the form, to be compared with the usual ones if they differ. */
export function bringRules(game: Game, rules: Rules): void {
  const against = resolveRules(game);
  switchGame(game);
  changeDraft({ rules, against, kind: sameRules(game, rules, against) ? 'simulate' : 'compare' });
}

/** So that an invention can be given to one of the lab's seats, or to one of its toys. */
export function seatingOf({ seats }: Draft): Seating {
  return {
    names: seats.map((_, seat) => `Player ${seat + 1}`),
    settings: seats.map(({ settings }) => withoutCleared(settings)),
  };
}

export function experimentOf(draft: Draft): Experiment {
  const { game, kind, rules, against, vary, goals, subject, seats } = draft;
  const terms = {
    game,
    rules,
    bots: seats.map(({ bot }) => bot),
    seats: seats.map(({ settings }) => withoutCleared(settings)),
    games: draft.games[kind],
    seed: draft.seed.trim() || String(createRandom(undefined, 'lab').below(SEEDS)),
  };
  switch (kind) {
    case 'compare':
      if (sameRules(game, rules, against)) refuse('bad-argument', NOTHING_TO_COMPARE);
      return { kind, ...terms, against };
    case 'simulate':
    case 'habits':
    case 'checkup':
      return { kind, ...terms };
    case 'sweep':
      return { kind, ...terms, vary: must(vary[0]) };
    case 'tune':
      return { kind, ...terms, vary, goals };
    case 'rank':
      return { kind, ...terms, subject };
  }
}

function withoutCleared(settings: LabSeat['settings']): LabSeat['settings'] {
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}
