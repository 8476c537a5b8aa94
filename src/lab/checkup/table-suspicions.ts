// What may be wrong with a game as a whole.

import { must } from '../../engine/errors.ts';
import { printable } from '../../engine/words.ts';
import { seatNames } from '../seat-names.ts';
import { estimateText, roundText } from '../wording.ts';
import type { Brief } from './brief.ts';
import type { Examination } from './examination.ts';
import { CARELESS, PLAIN } from './plan.ts';
import { beyond, meanOf, type Suspicion } from './probe.ts';

/** In points of score, either way. */
const UNFAIR = { line: 0.1, harmless: 0.05 };

/** Measured, since a team's win counts 1 for each of its members. */
export function fairScoreOf(examination: Examination): number {
  return meanOf(examination.briefsOf(PLAIN).map(({ scores }) => meanOf(scores)));
}

export const firstBotsScore = ({ scores, first }: Brief): number => must(scores[first]);
export const firstMoversScore = ({ scores, firstMover }: Brief): number => must(scores[firstMover]);

export function tableSuspicions(examination: Examination, fair: number): Suspicion[] {
  return [
    ...stalemates(),
    ...unfairStarts(examination, fair),
    ...littleSkill(examination, fair),
    ...runaway(examination, fair),
  ];
}

function stalemates(): Suspicion[] {
  const shared = { kind: 'stalemate', title: 'Stalemates', topic: 'stalemates' } as const;
  const endingIn = (ending: Brief['ending']) => (brief: Brief) => Number(brief.ending === ending);
  return [
    {
      ...shared,
      id: 'limited',
      figure: { keys: [PLAIN], read: endingIn('limit'), line: 0.1, harmless: 0.04 },
      says: (share) => `${estimateText(share, 'share')} of games run into the turn limit.`,
    },
    {
      ...shared,
      id: 'draws',
      figure: { keys: [PLAIN], read: endingIn('draw'), line: 0.5, harmless: 0.35 },
      says: (share) => `${estimateText(share, 'share')} of games are drawn.`,
    },
  ];
}

function unfairStarts(examination: Examination, fair: number): Suspicion[] {
  const { trial } = examination.plan;
  if (trial.seats.length === 1) return [];
  const suspicion = (
    id: string,
    who: string,
    read: (brief: Brief) => number,
    way: number,
  ): Suspicion => ({
    kind: 'unfair-start',
    id,
    title: 'An unfair start',
    topic: 'the start',
    figure: {
      keys: [PLAIN],
      read,
      line: fair + way * UNFAIR.line,
      harmless: fair + way * UNFAIR.harmless,
      ideal: fair,
    },
    says: (score) =>
      `${who} scores ${estimateText(score, 'score')}, where ${roundText(fair, 'score')} is fair.`,
  });

  // A seat that always goes first, or is one of two when one does, would repeat the same finding.
  const starters = new Set(examination.briefsOf(PLAIN).map(({ firstMover }) => firstMover));
  const isTold = (seat: number): boolean =>
    starters.size === 1 && (starters.has(seat) || trial.seats.length === 2);
  const seats = seatNames(trial).flatMap((name, seat) => {
    const read = ({ scores }: Brief): number => must(scores[seat]);
    const ways = trial.seats.length === 2 ? [1] : [1, -1];
    return isTold(seat)
      ? []
      : ways.map((way) => suspicion(`seat${seat}`, printable(name), read, way));
  });
  const first = [1, -1].map((way) =>
    suspicion('firstMover', 'The first mover', firstMoversScore, way),
  );
  return [...first, ...seats];
}

function littleSkill(examination: Examination, fair: number): Suspicion[] {
  const [bot] = examination.plan.trial.bots;
  if (bot === 'random') return [];
  const suspicion: Suspicion = {
    kind: 'too-little-skill',
    id: 'skill',
    title: 'Too little skill',
    topic: 'skill',
    figure: {
      keys: [CARELESS],
      read: firstBotsScore,
      line: beyond(fair, -0.16),
      harmless: beyond(fair, -0.32),
    },
    says: (score) =>
      `Playing at random scores ${estimateText(score, 'score')}, where the ` +
      `${printable(must(bot))} bot scores ${roundText(fair, 'score')}.`,
  };
  return fair > 0 ? [suspicion] : [];
}

function runaway(examination: Examination, fair: number): Suspicion[] {
  const briefs = examination.briefsOf(PLAIN);
  if (meanOf(briefs.map(({ leader }) => Number(leader !== null))) < 0.5) return [];
  const suspicion: Suspicion = {
    kind: 'runaway-leader',
    id: 'leader',
    title: 'A runaway leader',
    topic: 'a runaway leader',
    figure: {
      keys: [PLAIN],
      read: ({ leader, scores }) => (leader === null ? null : must(scores[leader])),
      line: beyond(fair, 0.8),
      harmless: beyond(fair, 0.65),
    },
    says: (score) =>
      `Whoever has the better chances after a third of the game goes on to score ${estimateText(score, 'score')}.`,
  };
  return [suspicion];
}
