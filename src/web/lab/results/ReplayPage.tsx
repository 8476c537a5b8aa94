import { useCallback, useState, type ReactNode } from 'react';
import { refuse } from '../../../engine/errors.ts';
import { quote } from '../../../engine/words.ts';
import { openRecord } from '../../../games/catalogue.ts';
import { Loading } from '../../parts/Loading.tsx';
import { usePromise } from '../../parts/use-promise.ts';
import { ReviewScreen } from '../../review/ReviewScreen.tsx';
import { RESULTS_ROUTE, type LabRun } from '../lab-run.ts';
import { replayGame } from '../../bot-games/worker-pool.ts';
import { lastGameOf } from './Watch.tsx';

interface ReplayPageProps {
  readonly run: LabRun;
  readonly number: string;
}

export default function ReplayPage({ run, number }: ReplayPageProps): ReactNode {
  const [{ findings }] = useState(run.state.get);
  const { value: referee, problem } = usePromise(
    useCallback(async () => {
      if (!findings || !/^[1-9]\d*$/.test(number) || Number(number) > lastGameOf(findings)) {
        refuse('bad-argument', `The last run has no game ${quote(number)}.`);
      }
      return openRecord(await replayGame(findings.trial, Number(number)));
    }, [findings, number]),
  );
  if (!referee) return <Loading problem={problem} />;
  return <ReviewScreen referee={referee} back={RESULTS_ROUTE} />;
}
