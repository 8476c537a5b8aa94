import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton } from '../parts/Button.tsx';
import { useFading } from './use-fading.ts';
import { whyWatching, type VisitProps } from './visit.ts';

const NOTE_SHOWN_FOR = 7000;

interface NewsProps extends VisitProps {
  readonly className?: string;
}

/** That somebody has resigned, or that a bot has come or gone. */
export function LatestNote({ visit: { lobby }, className }: NewsProps): ReactNode {
  const isFresh = useFading(lobby.notes.length, NOTE_SHOWN_FOR);
  if (!isFresh || lobby.status === 'over') return null;
  return <span className={className}>{lobby.notes.at(-1)?.text}</span>;
}

export function WhyWatching({ visit, className }: NewsProps): ReactNode {
  const why = whyWatching(visit);
  const [dismissed, setDismissed] = useState<string | null>(null);
  if (why === null || why === dismissed) return null;
  return (
    <span className={className}>
      {why}
      <IconButton label="Hide this" look="quiet" onClick={() => setDismissed(why)}>
        <X />
      </IconButton>
    </span>
  );
}
