import type { ReactNode } from 'react';
import type { SeatOption } from '../../engine/options.ts';
import type { LobbySeat } from '../../protocol/lobby.ts';
import { headStartWords } from '../even/HeadStartField.tsx';
import styles from './online.module.css';
import type { SeatProps, Visit } from './visit.ts';

interface SeatTermsProps extends SeatProps {
  readonly settings: LobbySeat['settings'];
}

/** What a seat brings, and any head start: what everybody should know before they agree to play. */
export function SeatTerms({ visit, seat, settings }: SeatTermsProps): ReactNode {
  const { table, lobby } = visit;
  const numbers = numbersOf(visit, settings);
  return (
    <>
      {numbers.length > 0 && (
        <p className={styles.numbers}>
          {numbers.map(({ text, isUsual }) =>
            isUsual ? <span key={text}>{text}</span> : <mark key={text}>{text}</mark>,
          )}
        </p>
      )}
      {table.SeatSummary && (
        <table.SeatSummary seat={seat} rules={lobby.rules} settings={settings} />
      )}
    </>
  );
}

/** The numbers that a seat may set for itself, in words. */
export function numbersOf(
  { game, table, lobby }: Visit,
  settings: LobbySeat['settings'],
): { text: string; isUsual: boolean }[] {
  return Object.entries<SeatOption>(game.seatOptions).flatMap(([name, option]) => {
    if (name === 'stars' && game.headStarts) {
      const words = headStartWords(game, lobby.rules, settings);
      return words === null ? [] : { text: `Head start: ${words}`, isUsual: false };
    }
    const usual = lobby.rules[name];
    const value = settings[name] ?? usual;
    if (option.type !== 'number' || typeof value !== 'number') return [];
    if (option.labelsGroup)
      return { text: `${option.label} ${value - option.min + 1}`, isUsual: false };
    const text = `${option.label}: ${value}`;
    if (usual === undefined) return { text, isUsual: false };
    const isUsual = value === usual;
    // The table's own summary shows it.
    if (isUsual && table.setsItself?.includes(name)) return [];
    return { text: isUsual ? text : `${text}, not the usual ${String(usual)}`, isUsual };
  });
}
