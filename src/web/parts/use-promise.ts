import { useEffect, useState } from 'react';
import { messageOf } from './error-message.ts';

export interface Awaiting<V> {
  readonly value?: V;
  readonly problem?: string;
}

/** Runs `load` whenever it changes, so wrap it in `useCallback`. Empty while it is waiting. */
export function usePromise<V>(load: () => Promise<V>): Awaiting<V> {
  const [settled, setSettled] = useState<Awaiting<V> & { load?: unknown }>({});

  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setSettled({ load, value }),
      (error: unknown) => wanted && setSettled({ load, problem: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [load]);

  return settled.load === load ? settled : {};
}
