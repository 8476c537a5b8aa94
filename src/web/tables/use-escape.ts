import { useEffect, useEffectEvent } from 'react';

/** Lets Escape put down whatever is selected, unless a dialog is open to take it. */
export function useEscape(onEscape: () => void, active: boolean): void {
  const escape = useEffectEvent(onEscape);

  useEffect(() => {
    if (!active) return undefined;
    const listen = (event: KeyboardEvent): void => {
      if (event.key === 'Escape' && !event.defaultPrevented) escape();
    };
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  }, [active]);
}
