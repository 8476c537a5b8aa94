import { must } from '../engine/errors.ts';
import type { Game, GameTypes } from '../engine/game.ts';
import { carpetPlaybook } from '../games/carpet/bots/index.ts';
import { challengePlaybook } from '../games/challenge/bots/index.ts';
import { colosseumPlaybook } from '../games/colosseum/bots/index.ts';
import type { Playbook } from './playbook.ts';
import { skyAcePlaybook } from '../games/sky-ace/bots/index.ts';
import { triadPlaybook } from '../games/triad/bots/index.ts';

const PLAYBOOKS: readonly Playbook[] = [
  colosseumPlaybook,
  skyAcePlaybook,
  challengePlaybook,
  carpetPlaybook,
  triadPlaybook,
];

export function playbookOf<T extends GameTypes>(game: Game<T>): Playbook<T> {
  return must(PLAYBOOKS.find((playbook) => playbook.game.id === game.id)) as Playbook<T>;
}
