import type { Game } from '../engine/game.ts';
import { inventionsIn, optionsIn } from '../engine/invention.ts';
import {
  choiceLabel,
  sameValue,
  type Option,
  type OptionValue,
  type Rules,
} from '../engine/options.ts';
import { changedRules } from '../engine/rules.ts';
import { listed, printable } from '../engine/words.ts';
import { findSetting, isWrittenData } from './settings.ts';
import type { Estimate, Interval, Unit } from './statistics.ts';

/** "12,000". */
export function wholeText(amount: number): string {
  return amount.toLocaleString('en-GB');
}

export function gamesText(games: number): string {
  return `${wholeText(games)} ${games === 1 ? 'game' : 'games'}`;
}

/** "52.4%", "18.3" or "0.42". */
export function amountText(value: number, unit: Unit): string {
  if (unit !== 'mean') return `${(value * 100).toFixed(1)}%`;
  return value.toFixed(Math.abs(value) < 10 ? 2 : 1);
}

/** For a sentence: "52%", but "0.3%" where rounding would hide that it ever happens. */
export function roundText(value: number, unit: Unit): string {
  if (unit === 'mean') return String(Number(value.toFixed(value < 1 ? 2 : 1)));
  const nearEdge = Math.min(value, 1 - value) < 0.01;
  return `${Number((value * 100).toFixed(nearEdge ? 1 : 0))}%`;
}

/** Fewer games than this can give a range wider than all that is possible. */
export const FEWEST_FOR_A_RANGE = 10;
export const TOO_FEW = 'too few games';

export function rangeText([low, high]: Interval, unit: Unit): string {
  return `${amountText(low, unit)} to ${amountText(high, unit)}`;
}

/** "52% (likely 49% to 55%)". */
export function estimateText({ value, interval }: Estimate, unit: Unit): string {
  const [low, high] = interval.map((end) => roundText(end, unit));
  return roundText(value, unit) + (low === high ? '' : ` (likely ${low} to ${high})`);
}

/** "+3.1" or "−0.42". A change in a share or a score is in percentage points. */
export function changeText(change: number, unit: Unit): string {
  const size = amountText(Math.abs(change), unit).replace('%', '');
  return Number(size) === 0 ? size : `${change < 0 ? '−' : '+'}${size}`;
}

/** As the command takes it: "prizes=6". */
export function settingText(name: string, value: OptionValue): string {
  return `${name}=${typeof value === 'object' ? value.join(',') : String(value)}`;
}

/** As a form shows it: "6", "on" or "Half, rounded up". */
export function valueLabel(option: Option, value: OptionValue): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value === 'number' || !('choices' in option)) return String(value);
  if (isWrittenData(value)) return 'their own';
  const labels = [value].flat().map((member) => choiceLabel(option, member));
  return listed(labels) || 'none';
}

/** The options whose values in `rules` are not those in `other`. */
export function rulesApart(rules: Rules, other: Rules): Rules {
  const apart = Object.entries(optionsIn(rules)).filter(
    ([name, value]) => !sameValue(value, other[name]),
  );
  return Object.fromEntries(apart);
}

/** "Prizes: 6; Strict order: on". Seats' settings may be among them, and `names` are the seats'. */
export function rulesText(game: Game, rules: Rules, names?: readonly string[]): string {
  const settings = Object.entries(rules).map(([name, value]) => {
    const option = findSetting(game, name, names);
    return `${option.label}: ${valueLabel(option, value)}`;
  });
  return settings.join('; ');
}

/** How rules differ from the usual ones: "Prizes: 6; Inventions: Revive and Thorns". */
export function changesText(game: Game, rules: Rules): string {
  const names = inventionsIn(rules).map(({ name }) => printable(name));
  const inventions =
    names.length > 0 && `Invention${names.length > 1 ? 's' : ''}: ${listed(names)}`;
  return [rulesText(game, changedRules(game, rules)), inventions].filter(Boolean).join('; ');
}

/** "normal bots", or "hard and easy bots". */
export function botsText(bots: readonly string[]): string {
  return `${listed(new Set(bots).size === 1 ? bots.slice(0, 1) : bots)} bots`;
}
