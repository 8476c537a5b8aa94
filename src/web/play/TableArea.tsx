import { MotionConfig } from 'motion/react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { classes } from '../parts/classes.ts';
import { variables } from '../parts/css-variables.ts';
import { guardArea } from '../parts/stray-taps.ts';
import { useSettings } from '../storage/settings.ts';
import { PACES } from '../tables/pace.ts';
import { useTableKeys } from './keyboard.ts';
import styles from './TableArea.module.css';

interface TableAreaProps {
  readonly className?: string;
  /** Goes up when the table is handed on, so that the last player's taps must miss it. */
  readonly handovers?: number;
  readonly children: ReactNode;
}

/** The box that a table fills. It is a size container, and sets `--pace` and Motion's defaults. */
export function TableArea({ className, handovers, children }: TableAreaProps): ReactNode {
  const pace = PACES[useSettings().pace];
  const area = useRef<HTMLElement>(null);
  useTableKeys(area);
  useLayoutEffect(() => {
    if (handovers) guardArea(area.current);
  }, [handovers]);

  return (
    <section
      ref={area}
      aria-label="Table"
      tabIndex={-1}
      className={classes(styles.area, className)}
      style={variables({ pace })}
    >
      <MotionConfig
        reducedMotion={pace === 0 ? 'always' : 'user'}
        transition={{ duration: 0.38 * pace, ease: 'easeInOut' }}
      >
        {children}
      </MotionConfig>
    </section>
  );
}
