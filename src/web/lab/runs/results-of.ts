import { must } from '../../../engine/errors.ts';
import { houseRulesOf } from '../../../engine/house-rules.ts';
import { count } from '../../../engine/words.ts';
import type { Problem } from '../../../lab/checkup/findings.ts';
import { commandOf, packTrial } from '../../../lab/index.ts';
import type { Experiment, Findings, Summary } from '../../../lab/index.ts';
import { layOut } from '../../../lab/laid-out.ts';
import { keyOfVersion } from '../../storage/rule-histories.ts';
import type { KeptFigure, KeptProblem, PlayedRules, Results } from '../../storage/runs/results.ts';

/** Findings in the form that is shown and kept. */
export function resultsOf(experiment: Experiment, findings: Findings): Results {
  const { trial, games, failed } = findings;
  const sides = sidesOf(findings);
  return {
    ...layOut(findings, commandFor(experiment, findings)),
    ...(findings.kind === 'compare' && { bottomLine: findings.bottomLine }),
    games,
    failed,
    sets: sides.map(({ arm, role, summary }) => ({
      arm,
      role,
      version: keyOfVersion(houseRulesOf(trial.game, must(trial.arms[arm]).rules)),
      figures: summary ? figuresIn(summary) : [],
    })),
    notable: notableIn(sides),
    ...(findings.kind === 'checkup' && {
      bottomLine: findings.sentences[0],
      problems: findings.findings.map(keptProblem),
    }),
    trial: packTrial(trial),
  };
}

/** A shorter run plays the very same games, unless it would search differently. */
function commandFor(experiment: Experiment, { games, failed }: Findings): string {
  const searches = experiment.kind === 'tune' || experiment.kind === 'checkup';
  return commandOf({ ...experiment, games: (searches ? 0 : games + failed) || experiment.games });
}

interface Side extends Pick<PlayedRules, 'arm' | 'role'> {
  readonly summary?: Summary;
}

function sidesOf(findings: Findings): Side[] {
  switch (findings.kind) {
    case 'simulate':
      return [{ arm: 0, summary: findings }];
    case 'compare':
    case 'tune':
      return [findings.baseline, findings.variant].map((summary, arm) => ({
        arm,
        role: summary.label,
        summary,
      }));
    case 'sweep': {
      const { label } = findings;
      return findings.points.map((summary, arm) => ({
        arm,
        role: `${label}: ${summary.label}`,
        summary,
      }));
    }
    case 'rank':
    case 'habits':
    case 'checkup':
      return [{ arm: 0 }];
  }
}

function keptProblem({ title, sentence, watch, cure }: Problem): KeptProblem {
  const kept = cure && { change: cure.change, rules: cure.rules, sentence: cure.sentence };
  return { title, sentence, watch, cure: kept };
}

function figuresIn({ figures }: Summary): KeptFigure[] {
  return figures
    .filter(({ value, interval }) => [value, ...interval].every(Number.isFinite))
    .map(({ id, label, unit, value, interval }) => ({ id, label, unit, value, interval }));
}

function notableIn(sides: readonly Side[]): Results['notable'] {
  const byLength = sides
    .flatMap(({ summary }) => [summary?.turns.shortest ?? [], summary?.turns.longest ?? []].flat())
    .sort((one, other) => one.turns - other.turns);
  const [shortest, longest] = [byLength[0], byLength.at(-1)];
  if (!shortest || !longest || shortest.turns === longest.turns) return [];
  return Object.entries({ shortest, longest }).map(([which, { turns, number }]) => ({
    label: `The ${which}: ${count(turns, 'turn')}`,
    number,
  }));
}
