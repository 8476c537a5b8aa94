import type { Game, GameTypes } from '../engine/game.ts';
import { generalPlaybook } from './general.ts';
import type { Playbook } from './playbook.ts';

export function playbookOf<T extends GameTypes>(
  game: Game<T> & { readonly playbook?: Playbook<T> },
): Playbook<T> {
  return game.playbook ?? generalPlaybook(game);
}
