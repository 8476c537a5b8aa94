import type { ReactNode } from 'react';
import { Icon } from '../parts/Icon.tsx';
import styles from './even.module.css';

interface BannerProps {
  readonly isBusy?: boolean;
  readonly isEven?: boolean;
  readonly children: ReactNode;
}

/** Scales that rock while the bots play, and come to rest level or not. */
export function Banner({ isBusy, isEven, children }: BannerProps): ReactNode {
  const rest = isEven ? 'level' : 'tipped';
  return (
    <div className={styles.banner} data-scales={isBusy ? 'rocking' : rest}>
      <Icon name="scales" />
      <p role="status">{children}</p>
    </div>
  );
}
