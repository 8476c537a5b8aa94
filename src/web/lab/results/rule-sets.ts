import type { Rules } from '../../../engine/options.ts';
import type { Findings, Summary, Trial } from '../../../lab/index.ts';
import { beginGame } from '../../setup/new-game.ts';
import { seatsOf } from '../../setup/seat-drafts.ts';

/** One set of rules that a run played. */
export interface RuleSet {
  /** Its part in the run, if there were several: "Before", or "Prizes: 3". */
  readonly role?: string;
  readonly rules: Rules;
  /** A ranking has none. */
  readonly summary?: Summary;
}

export function ruleSetsOf(findings: Findings): RuleSet[] {
  const setOf = (summary: Summary, role?: string): RuleSet => ({
    role,
    rules: summary.rules,
    summary,
  });
  switch (findings.kind) {
    case 'simulate':
      return [setOf(findings)];
    case 'compare':
    case 'tune':
      return [findings.baseline, findings.variant].map((side) => setOf(side, side.label));
    case 'sweep': {
      const { label } = findings;
      return findings.points.map((point) => setOf(point, `${label}: ${point.label}`));
    }
    case 'rank':
    case 'habits':
    case 'checkup':
      return [{ rules: findings.rules }];
  }
}

/** Gives the route of a new game at the run's own table, with the player in its first seat. */
export function playRules({ game, seats }: Trial, rules: Rules): Promise<string> {
  const drafts = seats.map(
    (settings, seat) =>
      ({ name: '', playedBy: seat === 0 ? 'person' : 'normal', settings }) as const,
  );
  return beginGame(game, { rules, seats: seatsOf(drafts) });
}
