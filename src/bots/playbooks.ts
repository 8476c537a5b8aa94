import type { Game, GameTypes } from '../engine/game.ts';
import { generalPlaybook } from './general.ts';
import type { Playbook } from './playbook.ts';

/** Whether it has no bots of its own. */
export function isSearched(game: Game & { readonly playbook?: Playbook }): boolean {
  return game.playbook === undefined;
}

export function playbookOf<T extends GameTypes>(
  game: Game<T> & { readonly playbook?: Playbook<T> },
): Playbook<T> {
  return game.playbook ?? generalPlaybook(game);
}
