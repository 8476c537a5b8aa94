import { must } from '../engine/errors.ts';
import type { Game, GameTypes, Move, Seat } from '../engine/game.ts';
import type { RecordedMove } from '../engine/record.ts';
import type { Terms } from '../engine/referee.ts';
import { Story, type BaseEvent } from '../engine/story.ts';
import { fail } from './fault.ts';
import type { Inspection } from './inspection.ts';
import type { Luck } from './luck.ts';
import type { Script } from './script.ts';

export interface Walking {
  readonly luck: Luck;
  /** Hears each step's events. Without it none are made, which is much quicker. */
  readonly hear?: ((story: Story<BaseEvent>) => void) | undefined;
}

/** A game played straight on one state, as a search plays it, that writes its script as it goes. */
export class Walk {
  readonly game: Game;
  readonly state: object;
  readonly script: Script;
  readonly #moves: RecordedMove[] = [];
  readonly #inspection: Inspection;
  readonly #walking: Walking;

  constructor(
    inspection: Inspection,
    terms: Terms<GameTypes>,
    walking: Walking,
    wishes?: Script['opening'],
  ) {
    this.game = inspection.game;
    this.script = { terms, opening: walking.luck.begin(wishes), moves: this.#moves };
    this.#inspection = inspection;
    this.#walking = walking;
    this.state = this.#told((story) => this.game.start(terms, walking.luck, story));
  }

  get isOver(): boolean {
    return this.game.toMove(this.state) === null;
  }

  get mover(): Seat {
    return must(this.game.toMove(this.state));
  }

  get turnNumber(): number {
    return this.game.view(this.state, null).turnNumber;
  }

  textOf(move: Move): string {
    return this.game.formatMove(this.state, move);
  }

  legalMoves(): Move[] {
    this.#inspection.standAt(this.script);
    const legal = this.game.legalMoves(this.state);
    if (legal.length > 0 || this.isOver) return legal;
    return fail('error', `Seat ${this.mover} has no legal move, but the game has not ended.`);
  }

  play(move: Move, wishes?: RecordedMove['chance']): void {
    const { luck } = this.#walking;
    this.#moves.push({ move: this.textOf(move), chance: luck.begin(wishes) });
    this.#told((story) => this.game.apply(this.state, move, luck, story));
  }

  /** Plays a move if it is legal, and says whether it was. */
  playText(text: string, wishes?: RecordedMove['chance']): boolean {
    const move = this.legalMoves().find((legal) => this.textOf(legal) === text);
    if (move !== undefined) this.play(move, wishes);
    return move !== undefined;
  }

  #told<T>(step: (story: Story<BaseEvent> | undefined) => T): T {
    const { hear } = this.#walking;
    const story = hear && new Story();
    this.#inspection.standAt(this.script);
    const outcome = step(story);
    if (story) hear(story);
    return outcome;
  }
}
