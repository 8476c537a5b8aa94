// Kinds of move that may be dead, or may be all that there is to the game.

import { isSearched } from '../../bots/playbooks.ts';
import { printable } from '../../engine/words.ts';
import type { MoveKind } from '../moves/kinds.ts';
import { estimateText, gamesText, roundText } from '../wording.ts';
import type { Brief, BriefUse } from './brief.ts';
import type { Examination } from './examination.ts';
import type { Evidence } from './findings.ts';
import { habitKey, PLAIN, RANDOM, type Way } from './plan.ts';
import { beyond, meanOf, type Probe, type Suspicion } from './probe.ts';
import { firstBotsScore } from './table-suspicions.ts';

/** What the plain bots did with one kind of move. */
interface Standing {
  readonly kind: MoveKind;
  readonly name: string;
  readonly isOffered: boolean;
  readonly isChoice: boolean;
  /** It was sometimes all that could be done. */
  readonly isFallback: boolean;
  /** The share of its choices that took it, and the share of all turns that used it. */
  readonly liking: number;
  readonly frequency: number;
}

/** Liked more than this, making it always would change little. */
const FAVOURITE = 0.75;
/** Liked less than this, it may be only the noise of a bot's trials that picks it. */
const DOUBTFUL = 0.2;

function countsIn({ uses }: Brief, { id }: MoveKind): BriefUse | undefined {
  return uses.find((use) => use.id === id);
}

function standingOf(briefs: readonly Brief[], kind: MoveKind): Standing {
  const uses = briefs.flatMap((brief) => countsIn(brief, kind) ?? []);
  const total = (what: Exclude<keyof BriefUse, 'id'>): number =>
    uses.reduce((sum, use) => sum + use[what], 0);
  return {
    kind,
    name: `“${printable(kind.label)}”`,
    isOffered: uses.length > 0,
    isChoice: total('choices') > 0,
    isFallback: uses.some(({ used, chosen }) => used > chosen),
    liking: total('chosen') / Math.max(total('choices'), 1),
    frequency: total('used') / briefs.reduce((sum, { turns }) => sum + turns, 1),
  };
}

export function moveSuspicions(examination: Examination, fair: number): Suspicion[] {
  const briefs = examination.briefsOf(PLAIN);
  const standings = examination.plan.kinds.map((kind) => standingOf(briefs, kind));
  const searches = isSearched(examination.plan.trial.game);
  const choices = standings.filter(({ isChoice }) => isChoice);
  return [
    ...choices.flatMap((standing) => dominance(standing, fair, searches)),
    ...standings.flatMap((standing) => disuse(standing, standings, searches)),
  ];
}

function dominance(standing: Standing, fair: number, searches: boolean): Suspicion[] {
  const { kind, name, liking, frequency } = standing;
  const score = (way: Way, line: number, harmless: number): Probe => ({
    keys: [habitKey(way, kind.id)],
    read: firstBotsScore,
    line: beyond(fair, line),
    harmless: beyond(fair, harmless),
  });
  const shared = {
    kind: 'dominant-habit',
    id: kind.id,
    title: 'A dominant habit',
    topic: 'some habits',
    about: kind,
  } as const;
  const even = `${roundText(fair, 'score')} is even`;

  // In a game of luck or of draws any bot holds its own, so a trick must also beat random play.
  const beatsRandom = [score('trick-among-random', 0.3, 0.1)];
  const trick: Suspicion = {
    ...shared,
    figure: score('trick', -0.14, -0.44),
    ...(searches ? { before: beatsRandom } : { after: beatsRandom }),
    says: (found) =>
      `A bot that always chooses ${name}, and otherwise plays at random, scores ` +
      `${estimateText(found, 'score')} against thinking ones, where ${even}.`,
  };
  const overlooked: Suspicion = {
    ...shared,
    figure: score('always', 0.3, 0.1),
    says: (found) =>
      `A bot that always chooses ${name} scores ${estimateText(found, 'score')}, where ${even}.`,
  };
  const indispensable: Suspicion = {
    ...shared,
    figure: score('never', -0.56, -0.28),
    after: [score('always', -0.16, -0.44)],
    says: (found) =>
      `Always choosing ${name} does as well as thinking, and a bot that never does scores ` +
      `${estimateText(found, 'score')}, where ${even}.`,
  };

  const isRoutine = kind.role === 'plain' && liking > FAVOURITE && frequency > 0.5;
  return [
    trick,
    ...(kind.role === 'extra' || isRoutine ? [indispensable] : []),
    ...(liking < FAVOURITE && !kind.isCard ? [overlooked] : []),
  ];
}

function disuse(standing: Standing, all: readonly Standing[], searches: boolean): Suspicion[] {
  const { kind, name, isOffered, isChoice, isFallback } = standing;
  if (kind.role === 'amount') return [];
  const isPiece = kind.isCard === true || kind.role === 'extra';
  const shared = {
    kind: 'dead',
    id: kind.id,
    title: isPiece ? 'A dead piece' : 'A dead move',
    topic: isPiece ? 'some pieces' : 'some moves',
    about: kind,
  } as const;

  const absent: Suspicion = {
    ...shared,
    isAbsence: !kind.isInvented,
    figure: {
      keys: [RANDOM, PLAIN],
      read: (brief) => Number(countsIn(brief, kind) !== undefined),
      line: 0,
      harmless: 0.05,
    },
    says: ({ games }) => `${name} could not be used even once, in ${gamesText(games)}.`,
  };
  const idle: Suspicion = {
    ...shared,
    figure: {
      keys: [PLAIN],
      read: (brief) => Number((countsIn(brief, kind)?.used ?? 0) > 0),
      line: 0.03,
      harmless: 0.12,
    },
    says: (share) => `${name} does something in ${howOften(share)} of the games.`,
  };
  const refused: Suspicion = {
    ...shared,
    figure: {
      keys: [PLAIN],
      read: (brief) => ifChoice(brief, kind, ({ chosen }) => Number(chosen > 0)),
      line: 0.04,
      harmless: 0.14,
    },
    says: (share) => `${name} is chosen in ${howOften(share)} of the games that offer it.`,
  };
  const needless: Suspicion = {
    ...shared,
    figure: {
      keys: [habitKey('sparingly', kind.id)],
      read: (brief) => ifChoice(brief, kind, ({ chosen }) => Number(chosen > 0)),
      line: 0.04,
      // Under inventions a longer think is so slow that a few dozen games must do.
      harmless: searches ? 0.2 : 0.35,
    },
    says: (share) =>
      `${name} is not worth choosing: it is clearly the best move in ${howOften(share)} of the ` +
      'games that offer it.',
  };

  const isOptional = isChoice && (isPiece || !isFallback);
  const family = all.filter((other) => kind.family && other.kind.family === kind.family);
  const isLeftOut = meanOf(family.map((other) => Number(other.isOffered))) >= 0.5;
  return [
    ...(!isOffered && (isLeftOut || kind.isInvented) ? [absent] : []),
    ...(isOptional ? [refused] : []),
    ...(kind.isInvented ? [idle] : []),
    ...(isOptional && (searches || kind.isInvented) && isDoubtful(standing, family)
      ? [needless]
      : []),
  ];
}

/** Some card must be the weakest, so a card is in doubt only if it is far behind all the others. */
function isDoubtful(standing: Standing, family: readonly Standing[]): boolean {
  const { kind, liking } = standing;
  const rivals = family.filter((other) => kind.isCard && other.isChoice && other !== standing);
  return liking > 0 && liking < DOUBTFUL && rivals.every((other) => liking < other.liking / 2);
}

function howOften(share: Evidence): string {
  return share.value === 0 ? 'none' : `only ${estimateText(share, 'share')}`;
}

function ifChoice(brief: Brief, kind: MoveKind, read: (use: BriefUse) => number): number | null {
  const use = countsIn(brief, kind);
  return use && use.choices > 0 ? read(use) : null;
}
