import { must } from '../../engine/errors.ts';
import { createRandom } from '../../engine/random.ts';
import type { Referee } from '../../engine/referee.ts';
import { chooseMove } from '../levels.ts';
import { playbookOf } from '../playbooks.ts';
import { meanOf, range } from './figures.ts';
import { shortfallOf } from './judging.ts';
import { chancesIn, playedAt, rethrown } from './playouts.ts';
import type { BySeat } from './types.ts';

const MOST_RETHROWS = 20;

/** What a quick look shows of one step. */
export interface Glance {
  readonly estimate: BySeat;
  /** The estimate before the step's luck fell. Null if it had none. */
  readonly beforeLuck: BySeat | null;
  readonly hadChoice: boolean;
  /** Whether `normal` would always have made this move, so that making it changed nothing. */
  readonly isUsual: boolean;
  /** How far a small search puts an unusual move below the best. */
  readonly doubt: number;
}

export interface SurveyTask {
  readonly seqs: readonly number[];
  /** How often to ask `normal` again for its move. The estimates' care follows from it. */
  readonly tries: number;
  /** The share of `hard`'s budget for each small search. */
  readonly effort: number;
}

export function survey(referee: Referee, task: SurveyTask): Glance[] {
  return task.seqs.map((seq) => glanceAt(referee, seq, task));
}

function glanceAt(referee: Referee, seq: number, { tries, effort }: SurveyTask): Glance {
  const { game } = referee;
  const playbook = playbookOf(game);
  const random = createRandom(seq, 'survey');
  const { state, chance, played } = referee.moment(seq);

  const hadChoice = played !== null && game.legalMoves(referee.moment(seq - 1).state).length > 1;
  const normalAgrees = (): boolean => {
    const view = referee.view(must(played).seat, seq - 1);
    return chooseMove(playbook, 'normal', view, random) === playedAt(referee, seq);
  };
  const isUsual = !hadChoice || range(0, tries).every(normalAgrees);
  const rethrows = Math.min(MOST_RETHROWS, 4 * tries);
  const rethrow = (): BySeat => chancesIn(playbook, rethrown(referee, seq, random));

  return {
    estimate: chancesIn(playbook, state, 2 * tries),
    beforeLuck: chance.length === 0 ? null : meanOf(range(1, rethrows).map(rethrow)),
    hadChoice,
    isUsual,
    doubt: isUsual || effort === 0 ? 0 : shortfallOf(referee, seq, effort, random).cost,
  };
}
