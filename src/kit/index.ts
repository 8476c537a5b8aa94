export { ruling } from '../engine/rulebook.ts';
export type { Seat } from '../engine/game.ts';
export type { Cell } from './board.ts';
export { PLAYING_CARDS, type Card, type PlayingCard } from './cards.ts';
export { defineGame } from './define-game.ts';
export type { State } from './definition.ts';
export { choiceOption, numberOption, optionGroup, toggleOption } from './options.ts';
export { counter, dice, grid, hand, note, pile, secret, spread, type Piece } from './zones.ts';
