import { chooseMove } from '../../src/bots/levels.ts';
import { askBot, type OwnBot } from '../../src/bots/own-bot.ts';
import { playbookOf } from '../../src/bots/playbooks.ts';
import type { BaseView, Game, Move } from '../../src/engine/game.ts';
import { createRandom } from '../../src/engine/random.ts';
import { readLevel } from '../../src/engine/seats.ts';
import { defaultExportOf, sparringPlayersOf } from '../training.ts';
import { botsAt } from './commits.ts';

export interface Player {
  readonly name: string;
  /** The share of its budget that it thinks with, or null if it has no budget. */
  readonly effort: number | null;
  /** A fresh mind for one game. */
  sit(seed: string, effort: number): (view: BaseView) => Move | string;
}

/** Reads `name`, `level@commit`, or either with `:share` after it. */
export async function playerFor(game: Game, text: string, usualEffort: number): Promise<Player> {
  const [name = '', share] = text.split(':');
  const sparring = sparringPlayersOf(game).find((player) => player.name === name);
  if (sparring) return { name, effort: null, sit: await sparringMind(game, sparring.path) };

  const [levelName, commit] = name.split('@');
  const level = readLevel(levelName);
  const effort = level === 'hard' ? Number(share ?? usualEffort) : null;
  const shareOf = (budget: number, part: number): number => Math.max(1, Math.round(budget * part));

  if (commit === undefined) {
    const playbook = playbookOf(game);
    const sit: Player['sit'] = (seed, part) => {
      const random = createRandom(seed, 'bot');
      return (view) => chooseMove(playbook, level, view, random, shareOf(playbook.budget, part));
    };
    return { name, effort, sit };
  }

  const earlier = await botsAt(commit);
  const sit: Player['sit'] = (seed, part) => {
    const budget = shareOf(earlier.budgetOf(game.id), part);
    const bot = earlier.createBot(level, { seed, budget });
    return (view) => bot.choose(view);
  };
  return { name, effort, sit };
}

async function sparringMind(game: Game, path: string): Promise<Player['sit']> {
  const bot = await defaultExportOf<OwnBot>(path);
  return (seed) => {
    const random = createRandom(seed, 'bot');
    return (view) => askBot(game, bot, view, random);
  };
}
