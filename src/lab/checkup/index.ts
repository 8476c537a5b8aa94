// The check-up: what is wrong with a set of rules, worst first.

import { must } from '../../engine/errors.ts';
import { count, listed } from '../../engine/words.ts';
import type { CheckupExperiment } from '../experiment.ts';
import type { Run } from '../findings.ts';
import type { RunOptions } from '../run.ts';
import type { Case } from './cases.ts';
import { switchesOf } from './changes.ts';
import { CureSearch } from './cure.ts';
import { diagnose } from './diagnosis.ts';
import { Examination, Ledger } from './examination.ts';
import type { Checkup, Problem } from './findings.ts';
import { ifAllowed, PLAIN } from './plan.ts';
import { excessOf } from './probe.ts';

/** For each of an experiment's `games`. The usual 1,000 come to about a minute on one slow core. */
const WORK_A_GAME = 60_000;
/** The rest is kept for cures, if there is anything to cure. */
const DIAGNOSING = 0.62;
/** Only the worst few faults get a search for a cure. */
const MOST_SEARCHES = 4;
/** Enough random games to meet whatever a switch brings in. */
const GAMES_FOR_A_SWITCH = 40;

/** When stopped, it reports what the games so far have proved. */
export async function checkUp(
  experiment: CheckupExperiment,
  { runner, signal, onProgress }: RunOptions,
): Promise<Checkup & Omit<Run, 'seconds'>> {
  const budget = experiment.games * WORK_A_GAME;
  const ledger = new Ledger({ runner, signal });
  const examination = new Examination(experiment, ledger);
  ledger.onPlayed = () => {
    const { games: played, work } = ledger;
    const total = Math.ceil(played * Math.max(budget / Math.max(work, 1), 1));
    onProgress?.({ played, total: Math.max(total, 1), findings: null });
  };

  const first = await diagnose(examination, budget * DIAGNOSING);
  const diagnosis = first.faults.length > 0 ? first : await diagnose(examination, budget);
  const faults = await withoutSwitchedOff(examination, diagnosis.faults);
  const findings: Problem[] = [];
  for (const [place, fault] of faults.entries()) {
    const searches = Math.min(faults.length, MOST_SEARCHES) - place;
    // The worst gets the most, and what it leaves goes to the next.
    const work = (budget - ledger.work) * (searches === 1 ? 1 : 2 / 3);
    const cure = searches > 0 ? await new CureSearch(examination, fault, work).find() : null;
    findings.push({ ...problemOf(examination, fault), cure });
  }

  const { trial } = examination.plan;
  const { unjudged } = diagnosis;
  return {
    kind: 'checkup',
    rules: must(trial.arms[0]).rules,
    findings,
    unjudged,
    sentences: sentencesOn(findings, unjudged),
    games: ledger.games,
    complete: !ledger.isStopped,
    failed: examination.failed,
    failures: examination.failures,
    trial,
  };
}

/** A move or a card that belongs to an optional rule is not dead while that rule is off. */
async function withoutSwitchedOff(
  { experiment, plan, ledger }: Examination,
  faults: readonly Case[],
): Promise<readonly Case[]> {
  if (!faults.some(({ suspicion }) => suspicion.isAbsence)) return faults;
  const { game, arms, seats } = plan.trial;
  const bots = seats.map(() => 'random');
  const others = switchesOf(game, must(arms[0]).rules).flatMap(
    (rules) => ifAllowed(() => new Examination({ ...experiment, rules, bots }, ledger)) ?? [],
  );
  await Promise.all(others.map((other) => other.play(PLAIN, GAMES_FOR_A_SWITCH)));
  const uses = others.flatMap((other) => other.briefsOf(PLAIN).flatMap((brief) => brief.uses));
  const offered = new Set(uses.map(({ id }) => id));
  return faults.filter(({ suspicion }) => !suspicion.isAbsence || !offered.has(suspicion.id));
}

function problemOf(examination: Examination, { suspicion, evidence }: Case): Omit<Problem, 'cure'> {
  const { kind, id, title, figure } = suspicion;
  const games = figure.keys.flatMap((key) =>
    examination.briefsOf(key).flatMap((brief) => {
      const value = figure.read(brief, key);
      const isThere = brief.uses.some((use) => use.id === suspicion.about?.id);
      return value === null ? [] : { key, brief, excess: excessOf(figure, value), isThere };
    }),
  );
  // The plainest case, in which the piece came up if it ever did.
  games.sort((one, other) => other.excess - one.excess || +other.isThere - +one.isThere);
  const { key, brief } = must(games[0]);
  const watch = examination.numberOf(key, brief.round);
  return { kind, id, title, sentence: suspicion.says(evidence), ...evidence, watch };
}

function sentencesOn(findings: readonly Problem[], unjudged: readonly string[]): string[] {
  const told = findings.map(({ title, sentence, watch, cure }) =>
    [`${title}.`, sentence, `Game ${watch} shows it.`, cure?.sentence].filter(Boolean).join(' '),
  );
  const more = `There were too few games to judge ${listed(unjudged)}.`;
  return [openingOf(findings, unjudged), ...told, ...(unjudged.length > 0 ? [more] : [])];
}

function openingOf({ length }: readonly Problem[], unjudged: readonly string[]): string {
  if (length > 0) return `The check-up found ${count(length, 'thing')} wrong.`;
  if (unjudged.length > 0) return 'A clean bill of health, as far as these games can tell.';
  return 'A clean bill of health: the check-up found nothing wrong with these rules.';
}
