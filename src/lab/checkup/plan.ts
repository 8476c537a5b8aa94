// Every table that a check-up might play at. They are listed before any game is played, so that a
// game's number means the same whatever the check-up then finds.

import { isSearched } from '../../bots/playbooks.ts';
import { HomebrawlError, must, refuse } from '../../engine/errors.ts';
import { inventionsIn, type Invention } from '../../engine/invention.ts';
import { quote } from '../../engine/words.ts';
import { isKitGame } from '../../kit/definition.ts';
import { rulesBeside } from '../beside.ts';
import { fullRules, trialWith, type CheckupExperiment } from '../experiment.ts';
import { armWith } from '../fairness/duel.ts';
import { isTableRule } from '../fairness/weighing.ts';
import { habitArm, plainTrial } from '../habits/index.ts';
import type { MoveKind } from '../moves/kinds.ts';
import { kindsOf } from '../moves/usage.ts';
import { rankTrial } from '../rank.ts';
import { studyOf } from '../studies.ts';
import type { Arm, Trial } from '../trial.ts';
import { wholeText } from '../wording.ts';

export const USUAL_CHECKUP_GAMES = 1000;
/** Every game's brief is kept until the end. */
const MOST_GAMES = 20_000;

export const PLAIN = 'plain';
/** A random bot among plain ones. */
export const CARELESS = 'careless';
/** Only random bots, whose games cost next to nothing. */
export const RANDOM = 'random';
/** Pieces are handed out at random: the study's, or else the cards of the opening deal. */
export const PIECES = 'pieces';

/** `trick`: a random bot that always makes the move. `trick-among-random`: its rivals are random too. */
export type Way = 'never' | 'always' | 'sparingly' | 'trick' | 'trick-among-random';

export const habitKey = (way: Way, kind: string): string => `${way} ${kind}`;
/** Only that seat has the invention. */
export const holderKey = (seat: number, id: string): string => `seat ${seat} ${id}`;

export interface CheckupPlan {
  readonly trial: Trial;
  /** For each of the trial's arms. */
  readonly keys: readonly string[];
  readonly kinds: readonly MoveKind[];
}

type Entry = readonly [key: string, arm: Arm];

export function planOf(experiment: CheckupExperiment): CheckupPlan {
  const trial = plainTrial(experiment);
  if (experiment.games > MOST_GAMES) {
    const most = `at most ${wholeText(MOST_GAMES)} games for a question`;
    refuse('bad-argument', `A check-up plays ${most}, not ${quote(experiment.games)}.`);
  }
  const plain = must(trial.arms[0]);
  const kinds = kindsOf(trial);
  const careless = trial.bots.with(0, 'random');
  const random = trial.bots.map(() => 'random');

  const habitsOf = (kind: MoveKind): Entry[] => {
    const always = habitArm(plain, kind, 'always');
    const arms: Record<Way, Arm> = {
      never: habitArm(plain, kind, 'never'),
      always,
      sparingly: { ...habitArm(plain, kind, 'sparingly'), isMirrored: false },
      trick: { ...always, label: `${kind.label}: trick`, bots: careless },
      'trick-among-random': { ...always, label: `${kind.label}: random trick`, bots: random },
    };
    return Object.entries(arms).map(([way, arm]) => [habitKey(way as Way, kind.id), arm]);
  };
  const entries: Entry[] = [
    [PLAIN, plain],
    [CARELESS, { ...plain, label: 'Random play', bots: careless, isMirrored: true }],
    [RANDOM, { ...plain, label: 'All at random', bots: random }],
    ...piecesArms(experiment, trial),
    ...inventionsIn(plain.rules).flatMap((one) => holderArms(experiment, trial, one)),
    ...kinds.flatMap(habitsOf),
  ];
  return {
    trial: { ...trial, arms: entries.map(([, arm]) => arm) },
    keys: entries.map(([key]) => key),
    kinds,
  };
}

/** Null if it is refused, as when the rules or the seats make it impossible. */
export function ifAllowed<V>(make: () => V): V | null {
  try {
    return make();
  } catch (error) {
    if (error instanceof HomebrawlError) return null;
    throw error;
  }
}

function piecesArms(experiment: CheckupExperiment, { game, arms, bots }: Trial): Entry[] {
  const plain = { ...must(arms[0]), label: 'Pieces' };
  const subject = studyOf(game).checkup?.pieces;
  if (subject === undefined) {
    // The general search is slow, and a card that decides games does so at any level.
    const isSlow = isSearched(game) && bots.some((bot) => bot === 'normal' || bot === 'hard');
    const quick = isSlow ? bots.map(() => 'easy') : bots;
    return isKitGame(game) && game.kit.cards?.ids.length
      ? [[PIECES, { ...plain, bots: quick }]]
      : [];
  }
  const ranking = ifAllowed(() => rankTrial({ ...experiment, kind: 'rank', subject }));
  if (!ranking) return [];
  return [[PIECES, { ...plain, rules: must(ranking.arms[0]).rules, subject }]];
}

/** A rule that the whole table has favours nobody, however much it would help one side. */
function holderArms(experiment: CheckupExperiment, trial: Trial, invention: Invention): Entry[] {
  const { game, games, seed } = experiment;
  if (trial.seats.length < 2 || (isTableRule(invention) && !invention.heldBy)) return [];
  const { rules } = rulesBeside(game, invention, fullRules(experiment, experiment.rules));
  const table = { ...trial, rules, games, seed };
  const arms = [0, 1].map((seat) => ({
    ...armWith(table, invention, seat),
    label: `${invention.name}: held`,
  }));
  const duel = ifAllowed(() => trialWith(table, arms));
  return duel?.arms.map((arm, seat) => [holderKey(seat, invention.id), arm]) ?? [];
}
