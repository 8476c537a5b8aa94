// One thing that happened at the table, worked out from the taps that tell of it.

import type { Chance, Outcome, Thrown, Witness } from '../../../engine/chance.ts';
import { EVERYONE } from '../../../engine/chance.ts';
import { refuse } from '../../../engine/errors.ts';
import type { Game, Seat } from '../../../engine/game.ts';
import type { Invention } from '../../../engine/invention.ts';
import type { Names } from '../../../engine/names.ts';
import { Story, type BaseEvent } from '../../../engine/story.ts';
import { capitalised, quote } from '../../../engine/words.ts';
import { isActing } from '../../../inventions/run.ts';
import type { Choice, Offer } from './companion.ts';

export interface Question {
  readonly prompt: string;
  readonly choices: readonly Choice[];
  /** Who is asked, if that may not be the seat whose turn it is. */
  readonly seat?: Seat;
  /** Luck decides it: people may leave it to the phone, or have already done so. */
  readonly luck?: 'either' | 'phone';
  readonly invention?: Invention;
}

/** Stops an entry at a question that has no answer yet. It is run afresh when there is one. */
export class Unanswered extends Error {
  readonly question: Question;

  constructor(question: Question) {
    super(question.prompt);
    this.question = question;
  }
}

type Asking = Omit<Question, 'prompt' | 'choices'>;

/** It is the rules' `Chance` too, so every die and coin that they call for becomes a question. */
export class Entry<S extends object = object, E extends BaseEvent = BaseEvent> implements Chance {
  readonly game: Game;
  readonly names: Names;
  readonly state: S;
  readonly story = new Story<E>();
  readonly reminders: string[] = [];
  /** The seats in a fight, whose standing rules may matter. */
  readonly fighting: Seat[] = [];
  /** A sum that no event tells of. */
  sum: string | undefined;
  /** The phone throws the dice and coins without asking. */
  phoneThrows = false;
  /** What a real die has already shown, for the game's own next roll. */
  rolled: number | undefined;
  readonly #taps: string[];

  constructor(game: Game, names: Names, state: S, taps: readonly string[]) {
    this.game = game;
    this.names = names;
    this.state = state;
    this.#taps = [...taps];
  }

  ask<C extends Choice>(prompt: string, choices: readonly C[], more: Asking = {}): C {
    const tap = this.#taps.shift();
    if (tap === undefined) throw new Unanswered({ prompt, choices, ...more });
    const chosen = choices.find(({ id }) => id === tap);
    return chosen ?? refuse('bad-file', `${quote(tap)} is no answer to ${quote(prompt)}`);
  }

  offer(prompt: string, offers: readonly (Offer | false)[], more?: Asking): void {
    const open = offers.filter((offer) => offer !== false);
    this.ask(prompt, open, more).run();
  }

  /** From 0 to `most`. */
  askNumber(prompt: string, most: number, seat: Seat): number {
    const choices = Array.from({ length: most + 1 }, (_, value) => numeral(value));
    return Number(this.ask(prompt, choices, { seat }).id);
  }

  /** Plays one of the game's own moves, without asking whether it is legal. */
  play(move: string | number): void {
    const { game, state } = this;
    const code =
      typeof move === 'number' ? move : game.parseMove(state, move.toLowerCase().split(' '));
    game.apply(state, code, this, this.story);
  }

  pick<T>(
    bag: readonly T[],
    name: (member: T) => Outcome,
    seenBy: Witness,
    thrown?: Thrown,
  ): number {
    // The cards that nobody is shown are made up, so any will do.
    if (seenBy !== EVERYONE) return 0;
    const { rolled } = this;
    if (rolled !== undefined && thrown === 'die' && !isActing()) {
      this.rolled = undefined;
      return rolled - 1;
    }
    const choices = bag.map((member, index) => ({ ...numeral(name(member)), index }));
    const prompt = thrown === 'die' ? `Roll a d${bag.length}.` : 'Flip a coin.';
    const luck = thrown && !this.phoneThrows ? 'either' : 'phone';
    return this.ask(prompt, choices, { luck }).index;
  }
}

export function numeral(outcome: Outcome): Choice {
  return { id: String(outcome), label: capitalised(String(outcome)) };
}
