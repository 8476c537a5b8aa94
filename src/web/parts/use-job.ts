import { useEffect, useRef, useState } from 'react';
import { messageOf } from './error-message.ts';

interface Outcome<V> {
  readonly value?: V;
  readonly problem?: string;
}

/** Runs a job for as long as it is in use. `stop` asks it to finish with what it has. */
export function useJob<V>(
  job: (signal: AbortSignal) => Promise<V>,
): Outcome<V> & { readonly stop: () => void } {
  const [outcome, setOutcome] = useState<Outcome<V>>({});
  const stopper = useRef<AbortController>(null);
  useEffect(() => {
    const own = (stopper.current = new AbortController());
    const note = (news: Outcome<V>): void => {
      if (stopper.current === own) setOutcome(news);
    };
    job(own.signal).then(
      (value) => note({ value }),
      (error: unknown) => note({ problem: messageOf(error) }),
    );
    return () => own.abort();
  }, [job]);
  return { ...outcome, stop: () => stopper.current?.abort() };
}
