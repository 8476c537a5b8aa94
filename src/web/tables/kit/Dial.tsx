import { Minus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import { IconButton } from '../../parts/Button.tsx';
import { TableButton } from '../TableButton.tsx';
import type { Offer } from './choosing/offers.ts';
import { useTabletop } from './context.ts';
import styles from './Dial.module.css';

/** Chooses one of a long run of numbers, and stops only at those that are allowed. */
export function Dial({ offers }: { readonly offers: readonly Offer[] }): ReactNode {
  const { press, hintedInDock } = useTabletop().touching;
  const hinted = offers.findIndex(
    ({ moves }) => hintedInDock !== null && moves.includes(hintedInDock),
  );
  const [turned, setTurned] = useState({ hinted, place: Math.max(0, hinted) });
  const last = offers.length - 1;
  // A new hint turns the dial to its number.
  const place = hinted >= 0 && hinted !== turned.hinted ? hinted : Math.min(turned.place, last);
  const turnTo = (next: number): void =>
    setTurned({ hinted, place: Math.min(Math.max(0, next), last) });
  const { label, spoken = label, leadsTo } = must(offers[place]);

  return (
    <div className={styles.dial}>
      <IconButton label="Less" data-repeats onClick={() => turnTo(place - 1)}>
        <Minus />
      </IconButton>
      <input
        type="range"
        aria-label="Number"
        aria-valuetext={label}
        max={last}
        value={place}
        onChange={(event) => turnTo(event.target.valueAsNumber)}
      />
      <IconButton label="More" data-repeats onClick={() => turnTo(place + 1)}>
        <Plus />
      </IconButton>
      <TableButton
        label={spoken}
        usable
        main
        hinted={place === hinted}
        className={styles.choose}
        onClick={() => press(leadsTo)}
      />
    </div>
  );
}
