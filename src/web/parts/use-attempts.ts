import { useState } from 'react';
import { messageOf } from './error-message.ts';

export interface Attempts {
  /** Why the last attempt failed. */
  readonly problem: string | null;
  readonly busy: boolean;
  readonly attempt: (work: Promise<unknown>) => void;
}

/** For buttons that start work which may be slow, or be refused. */
export function useAttempts(): Attempts {
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const attempt = (work: Promise<unknown>): void => {
    setProblem(null);
    setBusy(true);
    work.catch((error: unknown) => setProblem(messageOf(error))).finally(() => setBusy(false));
  };
  return { problem, busy, attempt };
}
