import { randomBytes } from 'node:crypto';
import type { BaseView } from '../engine/game.ts';
import type { BotLevel } from '../engine/seats.ts';
import { createBot } from '../library/bots.ts';

export interface BotRequest {
  readonly level: BotLevel;
  readonly view: BaseView;
}

/** Each move has a seed of its own that is never kept, so nobody can work out what a bot holds. */
export default function answer({ level, view }: BotRequest): string {
  return createBot(level, { seed: randomBytes(24).toString('hex') }).choose(view);
}
