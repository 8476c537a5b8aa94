import { must } from '../engine/errors.ts';
import type { Game, GameTypes } from '../engine/game.ts';
import type { Playbook } from './playbook.ts';

export function playbookOf<T extends GameTypes>(
  game: Game<T> & { readonly playbook?: Playbook<T> },
): Playbook<T> {
  return must(game.playbook);
}
