import { must } from '../engine/errors.ts';
import type { Game, Seat } from '../engine/game.ts';
import type { Random } from '../engine/random.ts';
import type { Referee } from '../engine/referee.ts';
import type { Inspection } from './inspection.ts';
import type { Script } from './script.ts';

/** A game with all its history. */
export interface Played {
  readonly script: Script;
  readonly referee: Referee;
}

export interface Moment {
  readonly seq: number;
  readonly state: object;
}

export interface Question extends Moment {
  readonly mover: Seat;
}

export interface Looking {
  readonly random: Random;
  /** While a fault is being shrunk, every moment is looked at, and not just a few. */
  readonly isThorough: boolean;
  readonly isSpent: () => boolean;
}

/** One game, as one check looks at it. A fault is blamed on the moment that was last given. */
export class Sample implements Played, Looking {
  readonly inspection: Inspection;
  readonly game: Game;
  readonly script: Script;
  readonly referee: Referee;
  readonly random: Random;
  readonly isThorough: boolean;
  readonly isSpent: () => boolean;

  constructor(inspection: Inspection, { script, referee }: Played, looking: Looking) {
    this.inspection = inspection;
    this.game = inspection.game;
    this.script = script;
    this.referee = referee;
    this.random = looking.random;
    this.isThorough = looking.isThorough;
    this.isSpent = looking.isSpent;
    inspection.standAt(script);
  }

  get seats(): Seat[] {
    return [...this.script.terms.seats.keys()];
  }

  /** The seats, and a spectator. */
  get viewers(): (Seat | null)[] {
    return [...this.seats, null];
  }

  at(seq: number, lead?: string): Moment {
    this.inspection.standAt(this.script, seq, lead);
    return { seq, state: this.referee.moment(seq).state };
  }

  *moments(): Generator<Moment> {
    for (let seq = 0; seq <= this.referee.seq; seq++) yield this.at(seq);
  }

  /** A few of the moments at which somebody had to move, an early one among them. */
  *questions(count: number): Generator<Question> {
    const { referee, random } = this;
    const all = Array.from({ length: referee.seq + (referee.result ? 0 : 1) }, (_, seq) => seq);
    if (all.length === 0) return;
    const some = [random.pick(all.slice(0, 6)), ...random.shuffle([...all]).slice(0, count - 1)];

    for (const seq of this.isThorough ? all : new Set(some)) {
      if (this.isSpent()) return;
      const { state } = this.at(seq);
      yield { seq, state, mover: must(this.game.toMove(state)) };
    }
  }

  /** The game as it stood after so many moves, to play on. */
  upTo(seq: number): Referee {
    const copy = this.referee.clone();
    copy.rewind(seq);
    return copy;
  }

  /** "Player 2", or "a spectator". */
  nameOf(viewer: Seat | null): string {
    return viewer === null ? 'a spectator' : this.referee.names.label(viewer);
  }
}
