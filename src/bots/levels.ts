import { must, refuse } from '../engine/errors.ts';
import type { BaseView, Game, GameTypes, Move } from '../engine/game.ts';
import { isObject } from '../engine/input.ts';
import type { Random } from '../engine/random.ts';
import type { BotLevel } from '../engine/seats.ts';
import { gentle } from './gentle.ts';
import type { Playbook } from './playbook.ts';
import { playbookOf } from './playbooks.ts';

/** A bot's move. It is handed a view and never a state, so it has nothing to cheat with. */
export function chooseMove<T extends GameTypes>(
  playbook: Playbook<T>,
  level: BotLevel,
  view: T['view'],
  random: Random,
  budget = playbook.budget,
): Move {
  const { game } = playbook;
  const guess = game.deal(view, random);

  switch (level) {
    case 'random':
      return random.pick(game.legalMoves(guess));
    case 'gentle':
      return gentle(playbook, view, random);
    case 'easy':
      return playbook.easy(guess, random);
    case 'normal':
      return playbook.normal(guess, random);
    case 'hard': {
      const legal = game.legalMoves(guess);
      if (legal.length === 1) return must(legal[0]);
      if (playbook.hard) return playbook.hard(view, { budget, random });
      return must(playbook.rate(view, { budget, random })[0]).move;
    }
  }
}

/** The same move as text, for whoever plays it through a referee. */
export function moveFor(
  game: Game,
  level: BotLevel,
  view: BaseView,
  random: Random,
  budget?: number,
): string {
  const move = chooseMove(playbookOf(game), level, view, random, budget);
  return game.formatMove(game.deal(view, random), move);
}

export function checkMoversView(view: BaseView): void {
  if (!isObject(view) || view.toMove === undefined || !isObject(view.rules)) {
    refuse('bad-argument', 'A bot needs a view, as in match.view(match.toMove).');
  }
  if (view.toMove === null) refuse('game-over', 'The game is over, so there are no more moves.');
  if (view.seat !== view.toMove) {
    refuse('bad-argument', `A bot needs the view of the seat to move, which is ${view.toMove}.`);
  }
}
