import { useEffect } from 'react';

/** Keeps the screen on. A browser lets go whenever the page is hidden, so it is asked again on return. */
export function useWakeLock(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = (): void => {
      // Plain HTTP has no locks, and a phone that is saving power may refuse one.
      if (!document.hidden) held = navigator.wakeLock?.request('screen').catch(() => undefined);
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void held?.then((lock) => lock?.release());
    };
  }, []);
}
