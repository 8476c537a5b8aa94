import { must } from '../../../engine/errors.ts';
import type { Game } from '../../../engine/game.ts';
import { applies, type Option, type OptionValue, type Rules } from '../../../engine/options.ts';
import { resolveRules } from '../../../engine/rules.ts';
import type { BotLevel } from '../../../engine/seats.ts';
import { allGames } from '../../../games/catalogue.ts';
import {
  studyOf,
  usualHabitGames,
  type Experiment,
  type Goal,
  type Variation,
} from '../../../lab/index.ts';
import type { Seating } from '../../house-rules/bearers.ts';
import { sameRules } from '../../house-rules/same-rules.ts';
import type { Handover } from '../../house-rules/to-the-lab.ts';
import { DraftSlot, gameDraftSlot } from '../../storage/drafts.ts';
import { Signal } from '../../storage/signal.ts';
import { nameOfSeat } from '../seats-text.ts';

export type ExperimentKind = Experiment['kind'];

export interface LabSeat {
  readonly bot: BotLevel;
  /** With any name that was typed in set-up. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** Who had it in set-up, and has it again when the rules are played. */
  readonly playedBy?: string;
}

/** A seat's setting, such as `1.prizes`, on each side of a comparison. */
export interface SeatChange {
  readonly option: string;
  readonly before?: OptionValue;
  readonly after?: OptionValue;
}

/** The form's answers. It holds those of every kind, so that trying another kind loses none. */
export interface Draft {
  readonly game: Game;
  readonly kind: ExperimentKind;
  readonly rules: Rules;
  readonly against: Rules;
  readonly seatChanges: readonly SeatChange[];
  /** A sweep takes only the first. */
  readonly vary: readonly Variation[];
  readonly goals: readonly Goal[];
  /** The id of a choice under "What to rank". */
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
  return (
    kind === 'simulate' || kind === 'habits' || variableOptions(game, resolveRules(game)).length > 0
  );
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
    seatChanges: [],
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
      habits: usualHabitGames(game),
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
  const [fresh, kept] = [newDraft(game), slotOf(game).get()];
  return { ...fresh, ...kept, games: { ...fresh.games, ...kept?.games } };
}

export const currentDraft = new Signal(
  draftOf(allGames().find(({ id }) => id === lastGame.get()) ?? must(allGames()[0])),
);

export function changeDraft(changes: Partial<Draft>): void {
  currentDraft.set({ ...currentDraft.get(), ...changes });
  const { game, ...answers } = currentDraft.get();
  slotOf(game).keep(answers);
}

/** Why the form has just been filled in. */
export const formNews = new Signal<string | undefined>(undefined);

export function switchGame(game: Game): void {
  formNews.set(undefined);
  lastGame.keep(game.id);
  currentDraft.set(draftOf(game));
}

export function changeDraftOf(game: Game, changes: Partial<Draft>): void {
  switchGame(game);
  changeDraft(changes);
}

/** Puts rules from a link in the form, to be compared with the usual ones if they differ. */
export function bringRules(game: Game, rules: Rules, { seats, against, news }: Handover): void {
  const usual = resolveRules(game);
  const { bot } = must(draftOf(game).seats[0]);
  changeDraftOf(game, {
    rules,
    against: against ?? usual,
    seatChanges: [],
    kind: !against && sameRules(game, rules, usual) ? 'simulate' : 'compare',
    ...(seats && {
      seats: seats.map(({ name, playedBy, settings }) => ({
        bot,
        playedBy,
        settings: { ...settings, name: name.trim() || undefined },
      })),
    }),
  });
  formNews.set(news);
}

/** So that an invention can be given to one of the lab's seats, or to one of its toys. */
export function seatingOf(draft: Draft): Seating {
  const settings = settingsOf(draft);
  return { names: settings.map(nameOfSeat), settings };
}

/** The number that a seat has set for itself, by a name such as `1.prizes`. */
export function ownNumberOf({ seats }: Draft, name: string): number | undefined {
  const [seat, ...path] = name.split('.');
  const value = seats[Number(seat)]?.settings[path.join('.')];
  return typeof value === 'number' ? value : undefined;
}

/** Each seat's, without those that have been cleared. */
export function settingsOf({ seats }: Draft): LabSeat['settings'][] {
  return seats.map(({ settings }) =>
    Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)),
  );
}
