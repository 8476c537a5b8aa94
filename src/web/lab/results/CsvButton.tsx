import { Download, Square } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { percent } from '../../../engine/words.ts';
import { csvHeader } from '../../../lab/index.ts';
import { playTrial } from '../../../lab/schedule.ts';
import { Button } from '../../parts/Button.tsx';
import { download } from '../../parts/download.ts';
import type { Results } from '../../storage/runs/results.ts';
import type { KeptRun } from '../../storage/runs/shelf.ts';
import type { LiveRun } from '../runs/lab-run.ts';
import { trialOfRun } from '../runs/today.ts';
import { openWorkerPool } from '../../bot-games/worker-pool.ts';

interface CsvButtonProps {
  readonly run: KeptRun;
  readonly results: Results;
  readonly live: LiveRun | undefined;
  readonly fileName: string;
  readonly attempt: (work: Promise<unknown>) => void;
}

/** Rows take too much room to keep, so for a kept run the bots play the same games again. */
export function CsvButton({ run, results, live, fileName, attempt }: CsvButtonProps): ReactNode {
  const [stopper, setStopper] = useState<AbortController>();
  const [played, setPlayed] = useState(0);
  const rounds = results.games + results.failed;
  useEffect(() => () => stopper?.abort(), [stopper]);

  const playAgain = async (): Promise<void> => {
    const trial = trialOfRun(run, results);
    const [runner, stopping] = [openWorkerPool(), new AbortController()];
    const rows = [csvHeader(trial.game)];
    setStopper(stopping);
    setPlayed(0);
    try {
      await playTrial(trial, rounds, {
        runner,
        signal: stopping.signal,
        onCsv: (lines) => rows.push(lines),
        onTally: (tally) => setPlayed(tally.rounds),
      });
      if (!stopping.signal.aborted) download(fileName, new Blob(rows), 'text/csv');
    } finally {
      runner.close();
      setStopper(undefined);
    }
  };

  if (stopper) {
    return (
      <Button onClick={() => stopper.abort()}>
        <Square /> Stop playing them again: {percent(played / rounds)}
      </Button>
    );
  }
  return (
    <Button
      onClick={() => (live ? download(fileName, live.csv(), 'text/csv') : attempt(playAgain()))}
    >
      <Download /> Every game, as CSV
    </Button>
  );
}
