import { useCallback, useState, type ReactNode } from 'react';
import { refuse } from '../../../engine/errors.ts';
import { parseRecordText } from '../../../engine/record.ts';
import { quote } from '../../../engine/words.ts';
import { openRecord } from '../../../games/catalogue.ts';
import { Loading } from '../../parts/Loading.tsx';
import { usePromise } from '../../parts/use-promise.ts';
import { ReviewScreen } from '../../review/ReviewScreen.tsx';
import type { Results } from '../../storage/runs/results.ts';
import type { KeptRun } from '../../storage/runs/shelf.ts';
import { keptRecordOf } from '../runs/kept-games.ts';
import { runRoute } from '../runs/lab-run.ts';
import { lastGameOf, trialOfRun } from '../runs/today.ts';
import { replayGame } from '../../bot-games/worker-pool.ts';

interface ReplayPageProps {
  readonly id: string;
  readonly run: KeptRun;
  readonly number: string;
}

export default function ReplayPage({ id, run: latest, number }: ReplayPageProps): ReactNode {
  // A run that is still playing changes every moment.
  const [run] = useState(latest);
  const { value: referee, problem } = usePromise(
    useCallback(async () => {
      const { results } = run;
      if (!results || !/^[1-9]\d*$/.test(number) || !hasGame(results, Number(number))) {
        refuse('bad-argument', `That run has no game ${quote(number)}.`);
      }
      const kept = keptRecordOf(run, Number(number));
      if (kept !== undefined) return openRecord(parseRecordText(kept));
      return openRecord(await replayGame(trialOfRun(run, results), Number(number)));
    }, [run, number]),
  );
  if (!referee) return <Loading problem={problem} />;
  return <ReviewScreen referee={referee} back={runRoute(id)} />;
}

function hasGame(results: Results, number: number): boolean {
  return results.problems?.some(({ watch }) => watch === number) ?? number <= lastGameOf(results);
}
