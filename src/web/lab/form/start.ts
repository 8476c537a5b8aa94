// Turning the form's answers into a run.

import { must, refuse } from '../../../engine/errors.ts';
import type { Rules } from '../../../engine/options.ts';
import { createRandom } from '../../../engine/random.ts';
import type { CompareExperiment, Experiment } from '../../../lab/experiment.ts';
import { knownAmong, titleOf } from '../../house-rules/naming.ts';
import { sameRules } from '../../house-rules/same-rules.ts';
import { readSavedRules } from '../../house-rules/saved.ts';
import { runRoute, startRun } from '../runs/lab-run.ts';
import { formNews, ownNumberOf, settingsOf, type Draft } from './draft.ts';
import { KINDS } from './kinds.ts';
import type { Ranking } from './rankings.ts';

const SEEDS = 1_000_000;
const NOTHING_TO_COMPARE =
  'Both sides have the same rules. Change a rule to test, or choose other rules to compare with.';

export function experimentOf(draft: Draft, rankings: readonly Ranking[] = []): Experiment {
  const { game, kind, rules, vary, goals, subject, seats } = draft;
  const terms = {
    game,
    rules,
    bots: seats.map(({ bot }) => bot),
    seats: settingsOf(draft),
    games: draft.games[kind],
    seed: draft.seed.trim() || String(createRandom(undefined, 'lab').below(SEEDS)),
  };
  switch (kind) {
    case 'compare':
      return { kind, ...terms, ...comparedIn(draft) };
    case 'simulate':
    case 'habits':
      return { kind, ...terms };
    case 'checkup':
      // It is one button, so it asks nothing about bots.
      return { kind, ...terms, bots: seats.map(() => 'normal') };
    case 'sweep':
      return { kind, ...terms, vary: must(vary[0]) };
    case 'tune':
      return { kind, ...terms, vary, goals };
    case 'rank': {
      const ranking = rankings.find(({ id }) => id === subject);
      if (!ranking) refuse('bad-argument', 'Choose what to rank.');
      return { kind, ...terms, ...ranking.termsFor(terms.seats) };
    }
  }
}

function comparedIn(
  draft: Draft,
): Pick<CompareExperiment, 'against' | 'seats' | 'seatChanges' | 'againstSeatChanges'> {
  const { game, rules, against, seatChanges } = draft;
  if (
    sameRules(game, rules, against) &&
    seatChanges.every(({ before, after }) => before === after)
  ) {
    refuse('bad-argument', NOTHING_TO_COMPARE);
  }
  const sideOf = (side: 'before' | 'after'): Rules =>
    Object.fromEntries(
      seatChanges.flatMap((change) =>
        change[side] === undefined ? [] : [[change.option, change[side]]],
      ),
    );
  // Each side sets a compared number for itself, or goes without.
  const isCompared = (name: string): boolean =>
    seatChanges.some(({ option }) => option === name) && ownNumberOf(draft, name) !== undefined;
  const seats = settingsOf(draft).map((settings, seat) =>
    Object.fromEntries(Object.entries(settings).filter(([key]) => !isCompared(`${seat}.${key}`))),
  );
  return { against, seats, seatChanges: sideOf('after'), againstSeatChanges: sideOf('before') };
}

/** Gives the run's route. */
export async function startDraft(draft: Draft, rankings?: readonly Ranking[]): Promise<string> {
  const experiment = experimentOf(draft, rankings);
  formNews.set(undefined);
  // Storage that cannot be read has its own notice, and costs the run only its names.
  const known = knownAmong(draft.game, await readSavedRules(draft.game).catch(() => []));
  const names = {
    name: titleOf(known(draft.rules)),
    ...(draft.kind === 'compare' && { againstName: titleOf(known(draft.against)) }),
  };
  const { question = 'Check-up' } = KINDS.find(({ kind }) => kind === draft.kind) ?? {};
  const players = draft.seats.map(
    ({ playedBy }, seat) => playedBy ?? (seat === 0 ? 'person' : 'normal'),
  );
  return runRoute(startRun({ ...experiment, ...names }, { title: question, players }).id);
}

export function startCheckup(draft: Draft): Promise<string> {
  return startDraft({ ...draft, kind: 'checkup' });
}
