import type { ReactNode } from 'react';
import type { Outlook } from '../rules/stakes.ts';
import { Button } from '../../../web/parts/Button.tsx';
import { Icon } from '../../../web/parts/Icon.tsx';
import { marks } from '../../../web/tables/marks.ts';
import { OutlookBar } from './OutlookBar.tsx';
import styles from './Tile.module.css';
import { shortOutlook } from './words.ts';

interface TileProps {
  readonly title: string;
  readonly icon: string;
  readonly figure?: ReactNode;
  readonly outlook?: Outlook;
  /** In place of the outlook's own words. */
  readonly note?: string;
  readonly cost?: string;
  readonly lit: boolean;
  readonly hinted: boolean;
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

/** One way to use the chosen card, with what is at stake. */
export function Tile(props: TileProps): ReactNode {
  const { title, icon, figure, outlook, note, cost, lit, hinted, pressed, onClick } = props;
  return (
    <Button
      look={lit || pressed ? 'primary' : 'plain'}
      className={styles.tile}
      aria-pressed={pressed}
      data-target={lit || undefined}
      {...marks(lit, hinted)}
      onClick={onClick}
    >
      <span className={styles.title}>{title}</span>{' '}
      <span className={styles.figure}>
        <Icon name={icon} />
        {figure}
      </span>{' '}
      <small>{note ?? (outlook && shortOutlook(outlook))}</small>
      {cost && <small> {cost}</small>}
      {outlook && <OutlookBar outlook={outlook} className={styles.outlook} />}
    </Button>
  );
}
