import { useId, type ReactNode } from 'react';
import { classes } from '../../../web/parts/classes.ts';
import styles from './Skyline.module.css';

const FAR =
  'M0 100V40h34V22h30v30h26V10h8V0h4v10h20v46h40V28h36v22h30V16h34v38h28V30h42V6h26v40h34V24h40v32h30V14h32v30h36V32h40v24h40v44z';
const NEAR =
  'M0 100V62h44v14h18V44h46v36h30V58h40v16h26V36h12V26h18v10h12v48h36V60h50v18h24V48h44v30h28V64h46V40h42v42h30V56h54v44z';
const WATER_TOWER = 'M296 60l3-14h-3V28l13-9 13 9v18h-3l3 14h-3l-3-14h-14l-3 14z';

/** The city behind the roof. */
export function Skyline({ className }: { readonly className?: string }): ReactNode {
  const windows = useId();
  return (
    <div className={classes(styles.skyline, className)} aria-hidden>
      {[0, 1, 2, 3, 4].map((block) => (
        <svg key={block} viewBox="0 0 600 100">
          <pattern id={`${windows}${block}`} width={30} height={22} patternUnits="userSpaceOnUse">
            <path d="M3 3h4v5H3zM13 3h4v5h-4zM13 14h4v5h-4zM23 14h4v5h-4z" fill="#ffd873" />
          </pattern>
          <path d={FAR} className={styles.far} />
          <path d={NEAR + WATER_TOWER} className={styles.near} />
          <path d={NEAR} fill={`url(#${windows}${block})`} />
        </svg>
      ))}
    </div>
  );
}
