// Which tables get the next games. In a slow game the work runs out, so the order decides what is found.

import { must } from '../../engine/errors.ts';
import { casesOf, type Case } from './cases.ts';
import type { Examination } from './examination.ts';
import { PIECES, PLAIN, RANDOM } from './plan.ts';
import { excessOf } from './probe.ts';

const FIRST_GAMES: Readonly<Record<string, number>> = { [PLAIN]: 60, [PIECES]: 32, [RANDOM]: 240 };
const FIRST_GAMES_ELSEWHERE = 8;
/** A fault that shows at once is still given this many, so that its figure means something. */
const GAMES_FOR_A_FAULT = 60;
/** An invention is the likeliest culprit, so one that looks guilty goes first, with this many times the games. */
const HASTE = 3;
/** The part of the work that is left that a table may take at one go. A guilty look doubles it. */
const LARGEST_PART = 1 / 3;

interface Round {
  readonly tables: readonly string[];
  /** Those of them that look guilty. */
  readonly hastened?: readonly string[];
}

/** 0 for a figure that is harmless, and 1 for one at its line or not yet measured. */
function lean({ probe, evidence }: Case): number {
  return evidence.games === 0 ? 1 : excessOf(probe, evidence.value) / excessOf(probe, probe.line);
}

/** The tables that need more games, with those where a fault looks likeliest first. */
function tablesWanted(examination: Examination, cases: readonly Case[]): string[] {
  const wanted = cases
    .filter(({ verdict, evidence }) =>
      verdict === 'fault' ? evidence.games < GAMES_FOR_A_FAULT : verdict === 'open',
    )
    .sort((one, other) => lean(other) - lean(one))
    .flatMap(({ probe }) => probe.keys);
  const isFresh = (key: string): boolean =>
    examination.has(key) && examination.roundsOf(key) < must(FIRST_GAMES[key]) / 2;
  // The other suspicions follow from the plain games and the pieces', so those come first.
  const first = [PLAIN, PIECES].filter((key) => wanted.includes(key) || isFresh(key));
  return [...new Set([...first, ...wanted])];
}

function tablesOf(cases: readonly Case[]): string[] {
  return [...new Set(cases.flatMap(({ probe }) => probe.keys))];
}

/** The most pressing first. A round waits until those before it have nothing to play. */
function roundsFor(examination: Examination): Round[] {
  const cases = casesOf(examination);
  const invented = cases.filter(
    ({ verdict, suspicion }) => verdict === 'open' && suspicion.about?.isInvented,
  );
  const guilty = tablesOf(invented.filter((one) => lean(one) > 0.5)).filter((key) => key !== PLAIN);
  return [
    // The plain games alone can show the gravest faults, and most other suspicions follow from them.
    { tables: examination.roundsOf(PLAIN) < FIRST_GAMES_ELSEWHERE ? [PLAIN] : [] },
    { tables: tablesOf(cases.filter(({ isNearlyProved }) => isNearlyProved)) },
    { tables: guilty.filter((key) => examination.roundsOf(key) === 0) },
    { tables: [...new Set([...guilty, ...tablesWanted(examination, cases)])], hastened: guilty },
  ];
}

/** Each table's games double, as far as the work allows. */
function start(
  examination: Examination,
  { tables, hastened = [] }: Round,
  budget: number,
): Promise<void>[] {
  const { ledger, experiment, plan } = examination;
  const seats = plan.trial.seats.length;
  let left = budget - ledger.work;
  return tables.flatMap((key) => {
    const [played, cost] = [examination.roundsOf(key), examination.costOf(key)];
    const first = FIRST_GAMES[key] ?? FIRST_GAMES_ELSEWHERE;
    const isHastened = hastened.includes(key);
    const wanted = Math.max(played, first) * (isHastened ? HASTE : 1);
    const affordable = Math.min(wanted, (left * LARGEST_PART * (isHastened ? 2 : 1)) / cost);
    const room = experiment.games - played;
    // Whole turns of the table, so that every bot sits in every seat equally often.
    const games = Math.min(Math.floor(affordable / seats) * seats, room);
    if (games < Math.max(Math.min(played / 4, room), 1)) return [];
    left -= games * cost;
    return examination.play(key, games);
  });
}

/** Plays one round. False if all is settled, or the work allows none. */
export async function playOn(examination: Examination, budget: number): Promise<boolean> {
  for (const round of roundsFor(examination)) {
    const playing = start(examination, round, budget);
    await Promise.all(playing);
    if (playing.length > 0) return true;
  }
  return false;
}
