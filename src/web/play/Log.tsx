import { ScrollText } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { classes } from '../parts/classes.ts';
import { Dialog } from '../parts/Dialog.tsx';
import styles from './Log.module.css';

const ANNOUNCED = 8;

interface LogProps {
  readonly lines: readonly string[];
  readonly className?: string;
}

export function Log({ lines, className }: LogProps): ReactNode {
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const log = box.current;
    if (!log || lines.length === 0) return undefined;
    // It reports at once, and again whenever its room changes.
    const observer = new ResizeObserver(() => log.scrollTo({ top: log.scrollHeight }));
    observer.observe(log);
    return () => observer.disconnect();
  }, [lines.length]);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <section ref={box} aria-label="Log" tabIndex={0} className={classes(styles.log, className)}>
      {lines.length === 0 && <p>The story of the game will be told here.</p>}
      <ol>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </section>
  );
}

/** The latest line, which opens the whole log. It also announces events to screen readers. */
export function Ticker({ lines, className }: LogProps): ReactNode {
  const [open, setOpen] = useState(false);
  const first = Math.max(0, lines.length - ANNOUNCED);

  return (
    <>
      <button
        type="button"
        className={classes(styles.ticker, className)}
        onClick={() => setOpen(true)}
      >
        <ScrollText aria-hidden />
        <span className="unseen">Open the log.</span>
        <span className={styles.latest}>{lines.at(-1)}</span>
      </button>
      <div role="log" aria-label="Latest events" className="unseen">
        {lines.slice(first).map((line, index) => (
          <p key={first + index}>{line}</p>
        ))}
      </div>
      {open && <LogDialog lines={lines} onClose={() => setOpen(false)} />}
    </>
  );
}

export function LogDialog({ lines, onClose }: LogProps & { onClose: () => void }): ReactNode {
  return (
    <Dialog title="The story so far" onClose={onClose}>
      <Log lines={lines} className={styles.whole} />
    </Dialog>
  );
}
