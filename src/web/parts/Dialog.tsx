import { X } from 'lucide-react';
import { Dialog as Modal } from 'radix-ui';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { IconButton } from './Button.tsx';
import { classes } from './classes.ts';
import styles from './Dialog.module.css';
import { guardLastTap } from './stray-taps.ts';

type Edge = 'start' | 'end';

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  /** It takes the whole window, and its one child takes all of it below the title. */
  readonly full?: boolean;
  /** A selector for things that must stay in view. It then stands at an edge, with no shade. */
  readonly clearOf?: string;
  readonly children: ReactNode;
  readonly onClose: () => void;
}

/** Open for as long as it is rendered. On a phone it rises from the bottom. */
export function Dialog({ title, wide, full, clearOf, children, onClose }: DialogProps): ReactNode {
  useLayoutEffect(() => {
    guardLastTap();
    return guardLastTap;
  }, []);

  const [edge, setEdge] = useState<Edge>();
  const chooseEdge = (dialog: HTMLElement | null): void => {
    if (dialog && clearOf && !edge) setEdge(clearestEdge(dialog, clearOf));
  };

  const [opener] = useState(document.activeElement);
  const refocus = (): void => {
    // This runs a moment after closing, when somebody may be typing in the next dialog.
    if (document.activeElement?.closest('[role="dialog"]')) return;
    if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus();
  };

  return (
    <Modal.Root open onOpenChange={onClose}>
      <Modal.Portal>
        <Modal.Overlay className={classes(styles.shade, clearOf && styles.clear)} data-edge={edge}>
          <Modal.Content
            ref={chooseEdge}
            className={classes(styles.dialog, wide && styles.wide, full && styles.full)}
            aria-describedby={undefined}
            onCloseAutoFocus={refocus}
            onInteractOutside={(event) => clearOf && event.preventDefault()}
          >
            <Modal.Title className={styles.title}>{title}</Modal.Title>
            <div className={styles.body}>{children}</div>
            <IconButton label="Close" look="quiet" className={styles.close} onClick={onClose}>
              <X />
            </IconButton>
          </Modal.Content>
        </Modal.Overlay>
      </Modal.Portal>
    </Modal.Root>
  );
}

/** Top or bottom on an upright screen, and left or right on a wide one. */
function clearestEdge(dialog: HTMLElement, selector: string): Edge {
  const wide = innerWidth > innerHeight;
  const [room, size] = wide ? [innerWidth, dialog.offsetWidth] : [innerHeight, dialog.offsetHeight];
  const spans = [...document.querySelectorAll(selector)].map((thing) => {
    const { left, right, top, bottom } = thing.getBoundingClientRect();
    return wide ? { from: left, to: right } : { from: top, to: bottom };
  });
  const covered = (start: number): number =>
    spans.reduce(
      (sum, { from, to }) => sum + Math.max(0, Math.min(to, start + size) - Math.max(from, start)),
      0,
    );
  const lead = covered(room - size) - covered(0);
  // Other things equal, it takes the bar's edge.
  if (lead === 0) return wide ? 'end' : 'start';
  return lead > 0 ? 'start' : 'end';
}
