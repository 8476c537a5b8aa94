import { useEffect, type ReactNode } from 'react';
import { playSound } from '../sound/sounds.ts';

/** While it is mounted, the tab's title calls the player. One who is looking elsewhere hears it too. */
export function TurnAlert({ title }: { readonly title: string }): ReactNode {
  useEffect(() => {
    if (document.hidden || !document.hasFocus()) playSound('turn');
  }, []);
  // React puts the title that was mounted last first, which is the one that a tab shows.
  return <title>{`● ${title} · Homebrawl`}</title>;
}
