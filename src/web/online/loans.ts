import { isSameData } from '../../collection/fingerprint.ts';
import type { SeatOption } from '../../engine/options.ts';
import type { Settings } from '../even/steps.ts';
import type { Visit } from './visit.ts';

interface Loan {
  /** Such as "Hero". */
  readonly label: string;
  /** Undefined clears a setting. */
  readonly changes: Settings;
}

/** The toys, hero or team that a seat could copy from another, with the numbers that shape them. */
export function loansFrom(
  lender: Settings,
  borrower: Settings,
  { game, table }: Pick<Visit, 'game' | 'table'>,
): Loan[] {
  return Object.entries<SeatOption>(game.seatOptions).flatMap(([setting, { type, label }]) => {
    if (type !== 'data') return [];
    const names = [setting, ...(table.setsItself ?? [])];
    const isChosen = names.some((name) => lender[name] !== undefined);
    const isOther = names.some((name) => !isSameData(lender[name], borrower[name]));
    if (!isChosen || !isOther) return [];
    return { label, changes: Object.fromEntries(names.map((name) => [name, lender[name]])) };
  });
}
