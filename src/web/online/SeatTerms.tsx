import type { ReactNode } from 'react';
import type { SeatOption } from '../../engine/options.ts';
import type { LobbySeat } from '../../protocol/lobby.ts';
import styles from './online.module.css';
import type { SeatProps } from './visit.ts';

interface SeatTermsProps extends SeatProps {
  readonly settings: LobbySeat['settings'];
}

/** What a seat brings, and any head start: what everybody should know before they agree to play. */
export function SeatTerms({ visit, seat, settings }: SeatTermsProps): ReactNode {
  const { game, table, lobby } = visit;
  const numbers = Object.entries<SeatOption>(game.seatOptions).flatMap(([name, option]) => {
    if (option.type !== 'number') return [];
    const usual = lobby.rules[name];
    const value = settings[name] ?? usual;
    if (typeof value !== 'number') return [];
    // With no rule behind it, a number only labels a group, and people count those from 1.
    if (usual === undefined)
      return <mark key={name}>{`${option.label} ${value - option.min + 1}`}</mark>;
    const text = `${option.label}: ${value}`;
    if (value === usual) return <span key={name}>{text}</span>;
    return <mark key={name}>{`${text}, not the usual ${String(usual)}`}</mark>;
  });

  return (
    <>
      {numbers.length > 0 && <p className={styles.numbers}>{numbers}</p>}
      {table.SeatSummary && (
        <table.SeatSummary seat={seat} rules={lobby.rules} settings={settings} />
      )}
    </>
  );
}
