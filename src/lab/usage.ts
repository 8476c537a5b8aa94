// How often inventions come up in a run's games.

import { must } from '../engine/errors.ts';
import type { GameInfo } from '../engine/game.ts';
import { inventionsInPlay, type Invention } from '../engine/invention.ts';
import { readSeats } from '../engine/seats.ts';
import { printable } from '../engine/words.ts';
import { vocabularyOf } from '../inventions/inventive-game.ts';
import { noticing } from '../inventions/notice.ts';
import { treeOf } from '../inventions/read.ts';
import type { UseCounter } from './moves/counter.ts';
import { seatsOfArm, type Trial } from './trial.ts';
import { roundText } from './wording.ts';

/** The games in which an invention could have acted, and those in which it did. */
export interface Usage {
  readonly id: string;
  offered: number;
  used: number;
}

/** Hears what one game's inventions do. Only the real game is listened to, and never a bot's guess. */
export class Listener {
  /** Whether each that was offered was also used. */
  readonly heard = new Map<string, boolean>();
  readonly #counter: UseCounter | undefined;

  constructor(counter?: UseCounter) {
    this.#counter = counter;
  }

  readonly #notice = (id: string, what: 'offered' | 'used'): void => {
    if (what === 'used' || !this.heard.has(id)) this.heard.set(id, what === 'used');
    this.#counter?.hear(id, what);
  };

  during<V>(work: () => V): V {
    return noticing(this.#notice, work);
  }
}

export function addUsage(usages: Usage[], { id, offered, used }: Usage): void {
  const known = usages.find((usage) => usage.id === id);
  if (!known) return void usages.push({ id, offered, used });
  known.offered += offered;
  known.used += used;
}

export function usageOf(usages: readonly Usage[], id: string): Usage {
  return { id, offered: 0, used: 0, ...usages.find((usage) => usage.id === id) };
}

/** Those among an arm's rules, and the powers that its seats bring. */
export function inventionsOfArm(trial: Trial, index: number): readonly Invention[] {
  const { game } = trial;
  const arm = must(trial.arms[index]);
  const seats = readSeats(game, seatsOfArm(trial, arm));
  return inventionsInPlay(game, { revision: game.revision, rules: arm.rules, seats });
}

export interface NamedUsage extends Usage {
  readonly name: string;
}

export function namedUsages(trial: Trial, arm: number, usages: readonly Usage[]): NamedUsage[] {
  const inventions = inventionsOfArm(trial, arm);
  return inventions.map(({ id, name }) => {
    const hasNamesake = inventions.some((other) => other.name === name && other.id !== id);
    return { ...usageOf(usages, id), name: printable(hasNamesake ? `${name} (${id})` : name) };
  });
}

export function usageSentences(
  trial: Trial,
  arm: number,
  { inventions, games }: { readonly inventions: readonly Usage[]; readonly games: number },
): string[] {
  const share = (amount: number): string => roundText(amount / games, 'share');
  return namedUsages(trial, arm, inventions).map(({ name, offered, used }) => {
    if (offered === 0) return `${name} never came up.`;
    if (used === offered) return `${name} acted in ${share(used)} of the games.`;
    return `${name} could have acted in ${share(offered)} of the games, and did in ${share(used)}.`;
  });
}

/** Whether it acts only when its owner wishes, in any of its clauses. */
export function offersChoice(game: GameInfo, invention: Invention): boolean {
  const { clauses } = treeOf(must(vocabularyOf(game)), invention);
  return clauses.some(({ moment, source }) => moment.isVoluntary === true || source.may === true);
}
