import type { Playbook } from '../bots/playbook.ts';
import type { Game, GameTypes } from '../engine/game.ts';
import type { Study } from '../lab/study.ts';
import type { TerminalTable } from '../terminal/table.ts';

/** What a game may bring beside its rules. Each has a default. */
export interface Parts<T extends GameTypes = GameTypes> {
  /** Its place in lists, from 1. Games without one come last. */
  readonly order?: number;
  readonly playbook?: Playbook<T>;
  readonly study?: Study<T>;
  readonly terminal?: TerminalTable<T>;
}

/** The parts travel on the game, so whatever is handed the game can find the one that it uses. */
export function withParts<T extends GameTypes>(rules: Game<T>, parts: Parts<NoInfer<T>>): Game<T> {
  return { ...rules, ...parts };
}
