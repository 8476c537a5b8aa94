import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Referee } from '../../engine/referee.ts';
import { Button } from '../parts/Button.tsx';
import { seatsToTry } from './try-again.ts';
import { TryAgainDialog, type Fork } from './TryAgainDialog.tsx';

interface TryAgainButtonProps extends Fork {
  readonly referee: Referee;
  readonly main?: boolean;
  readonly onOpen?: () => void;
}

export function TryAgainButton(props: TryAgainButtonProps): ReactNode {
  const { referee, seq, seat, main, onOpen } = props;
  const [fork, setFork] = useState<Fork | null>(null);
  const open = (): void => {
    onOpen?.();
    setFork({ seq, seat });
  };

  return (
    <>
      <Button
        look={main ? 'primary' : 'plain'}
        disabled={seatsToTry(referee, seq).length === 0}
        onClick={open}
      >
        <Undo2 /> Try again from here
      </Button>
      {fork && <TryAgainDialog referee={referee} fork={fork} onClose={() => setFork(null)} />}
    </>
  );
}
