import { bestOf } from '../../bots/best-of.ts';
import { must } from '../../engine/errors.ts';
import { mirrored } from './burden.ts';
import { evenSteps, gapAt, isSameSteps, stepsBeside } from './choice.ts';
import { fitCurves, type Curves, type Hunch } from './curve.ts';
import { gamesIn, type Probe, type Prober, type Steps } from './probe.ts';

export interface SearchTerms {
  readonly hunches: readonly Hunch[];
  /** For each side, how much stronger its players are than the bots that stand in for them. */
  readonly edges: readonly number[];
  /** How many should confirm the answer. */
  readonly games: number;
  /** Steps hold a side back. */
  readonly isBurden?: boolean;
}

export interface Found {
  readonly steps: Steps;
  /** The games at those steps since they were chosen or, if there are none, before. */
  readonly probes: readonly Probe[];
  readonly isConfirmed: boolean;
}

/** The first is tiny, since it shows what a game costs. */
const FIRST_PROBES = [2, 8, 14];
const GROWTH = 1.3;
/** The share of the work that is done by the end of the search, and of each round of confirming. */
const SEARCHED_BY = 0.5;
const CONFIRMED_BY = [0.75, 1, 1, 1, 1];
/** In log-odds: what another step must gain, for confirming to start again there. */
const WORTH_MOVING = 0.06;
/** Luck alone seldom makes a gap of more than this, over the root of the number of games. */
const LUCK = 4.5;

/** Plays where the games so far put even chances, and then confirms the best steps. */
export async function searchSteps(asked: SearchTerms, prober: Prober): Promise<Found> {
  const terms = asked.isBurden ? negated(asked) : asked;
  const probes: Probe[] = [];
  const fitted = (): Curves =>
    fitCurves(terms.hunches, terms.isBurden ? probes.map(mirrored) : probes).map((curve, side) =>
      curve.map((strength) => strength + must(terms.edges[side])),
    );
  const best = (): Steps => evenSteps(fitted(), luckIn(terms, gamesIn(probes)));

  for (let size = 0; gamesIn(probes) < terms.games;) {
    size = FIRST_PROBES[probes.length] ?? Math.ceil(size * GROWTH);
    const games = probes.length === 0 ? size : Math.min(size, prober.gamesUntil(SEARCHED_BY));
    if (games <= 0) break;
    const looksBeside = probes.length >= FIRST_PROBES.length && probes.length % 2 === 1;
    const tried = looksBeside ? stepsBeside(fitted(), best()) : best();
    const probe = await prober.play(tried, games, 'searching');
    probes.push(probe);
    if (probe.games < games) break;
  }

  let steps = best();
  let fresh: Probe[] = [];
  for (const share of CONFIRMED_BY) {
    const affordable = prober.gamesUntil(share);
    const better = best();
    const canMove = affordable >= gamesIn(fresh) / 2 && !isSameSteps(better, steps);
    if (canMove && isWorthMoving(fitted(), steps, better)) [steps, fresh] = [better, []];

    const games = Math.min(affordable, Math.ceil(terms.games / 2), terms.games - gamesIn(fresh));
    if (games <= 0) continue;
    const probe = await prober.play(steps, games, 'confirming');
    probes.push(probe);
    fresh.push(probe);
    if (probe.games < games) break;
  }
  if (gamesIn(fresh) > 0) return { steps, probes: fresh, isConfirmed: true };
  return bestTried(fitted(), probes) ?? { steps, probes: [], isConfirmed: false };
}

function negated(terms: SearchTerms): SearchTerms {
  const hunches = terms.hunches.map(({ strength, top }) => ({ strength: -strength, top }));
  return { ...terms, hunches, edges: terms.edges.map((edge) => -edge) };
}

/** A side that was not expected to be behind gets help only once the games clearly show it. */
function luckIn({ hunches, edges }: SearchTerms, games: number): number[] {
  const expected = hunches.map(({ strength }, side) => strength + must(edges[side]));
  const best = Math.max(...expected);
  return expected.map((strength) => (strength < best ? 0 : LUCK / Math.sqrt(games)));
}

function isWorthMoving(curves: Curves, from: Steps, to: Steps): boolean {
  const needsNone = to.every((step) => step === 0);
  return needsNone || gapAt(curves, from) - gapAt(curves, to) > WORTH_MOVING;
}

/** Of the steps that were tried at least half as much as any, the closest. */
function bestTried(curves: Curves, probes: readonly Probe[]): Found | undefined {
  const tried = probes.map(({ steps }) => ({
    steps,
    probes: probes.filter((probe) => isSameSteps(probe.steps, steps)),
    isConfirmed: false,
  }));
  const least = Math.max(...tried.map((one) => gamesIn(one.probes)), 1) / 2;
  const known = tried.filter((one) => gamesIn(one.probes) >= least);
  return bestOf(known, ({ steps }) => -gapAt(curves, steps));
}
