import type { Move, MoveForm } from '../../../engine/game.ts';

export const DEPLOY = 0;
export const MOVE = 1;
export const FOLLOW = 2;
export const TELEPORT = 3;
export const ATTACK = 4;
export const STAND = 5;
export const TAKE = 6;
export const GIVE = 7;
export const DRIVE = 8;
export const END = 9;

/** In the order of the numbers above. */
export const MOVE_FORMS: readonly MoveForm[] = [
  { usage: 'deploy <figure> <hex>', help: 'Put your next figure on one of your two home rows.' },
  { usage: 'move <figure> <hex>', help: 'Move a figure up to one card length.' },
  { usage: 'follow <figure> <hex>', help: 'Bring an escort along after a move, for free.' },
  { usage: 'teleport <figure> <hex>', help: 'Use a portal to go to any free hex.' },
  { usage: 'attack <figure> <enemy>', help: 'Roll against an enemy in reach.' },
  { usage: 'stand <figure>', help: 'Stand a prone figure up.' },
  { usage: 'take <figure> <item>', help: 'Pick an item up from the floor, for free.' },
  { usage: 'give <item> <figure>', help: 'Pass an item along touching friends, for free.' },
  { usage: 'drive <figure>', help: 'Use a vehicle: pay for a move and roll for its length.' },
  { usage: 'end', help: 'End your turn.' },
];

/** `figure` is one of the mover's; `target` is a hex, an enemy or an item, as the verb needs. */
export function moveOf(verb: number, figure = 0, target = 0): Move {
  return (verb << 15) | (figure << 11) | target;
}

export const END_TURN = moveOf(END);

export function verbIn(move: Move): number {
  return move >> 15;
}

export function figureIn(move: Move): number {
  return (move >> 11) & 15;
}

export function targetIn(move: Move): number {
  return move & 2047;
}
