import {
  judgeFairness,
  type Fairness,
  type FairnessQuestion,
  type FairnessRun,
} from '../../lab/fairness/index.ts';
import { openWorkerPool } from '../bot-games/worker-pool.ts';

/** Answers "Is it fair?" on the page's workers. */
export function judgeInWorkers(
  question: FairnessQuestion,
  run: Omit<FairnessRun, 'runner'>,
): Promise<Fairness> {
  const runner = openWorkerPool();
  return judgeFairness(question, { ...run, runner }).finally(() => runner.close());
}
