import { setImmediate as breathe } from 'node:timers/promises';
import type { Mind } from '../../bots/own-bot.ts';
import { must, refuse } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { createRandom } from '../../engine/random.ts';
import type { Referee } from '../../engine/referee.ts';
import type { BotLevel } from '../../engine/seats.ts';
import { takeBackPoint } from '../../engine/take-back.ts';
import { createBot } from '../../library/bots.ts';
import { wrapped } from '../../terminal/layout.ts';
import { MovePrompt, type Answer } from './move-prompt.ts';
import { logLines, standing, tableLines } from './scene.ts';
import type { Terminal } from './terminal.ts';

/** One sitting at a game: bots move, people are asked, and each sees only their own share. */
export class Session {
  /** Whose secrets anybody at this terminal may see: the only person's, or else nobody's. */
  readonly onlooker: Seat | null;
  readonly #referee: Referee;
  readonly #terminal: Terminal;
  readonly #save: () => void;
  readonly #minds: readonly (Mind | undefined)[];
  /** Whether several people take turns at the keyboard, with a curtain between them. */
  readonly #shared: boolean;
  /** For each viewer, the first step that they have not been told of. */
  readonly #untold = new Map<Seat | null, number>();
  /** Whose secrets are on the screen. */
  #viewer: Seat | null;

  /** `save` is called after every change to the game. `minds` has the seats that files play. */
  constructor(
    referee: Referee,
    terminal: Terminal,
    save: () => void,
    minds: readonly (Mind | undefined)[] = [],
  ) {
    const people = referee.terms.seats.flatMap((player, seat) => (player.bot ? [] : [seat]));
    this.onlooker = people.length === 1 ? must(people[0]) : null;
    this.#referee = referee;
    this.#terminal = terminal;
    this.#save = save;
    this.#minds = minds;
    this.#shared = people.length > 1 && terminal.interactive;
    this.#viewer = this.onlooker;
  }

  /** Plays until the game ends, somebody quits or the input runs out. */
  async play(): Promise<void> {
    const referee = this.#referee;
    for (let seat = referee.toMove; seat !== null; seat = referee.toMove) {
      const level = must(referee.terms.seats[seat]).bot;
      const answer = level ? await this.#askBot(seat, level) : await this.#askPerson(seat);
      if (answer === 'quit') break;
      if (answer === 'undo') {
        this.#takeBack();
      } else {
        referee.play(answer.move);
        this.#save();
      }
    }
    this.#finish();
  }

  async #askBot(seat: Seat, level: BotLevel): Promise<Answer> {
    this.#tell();
    // Lets the news reach the screen, and Ctrl-C reach us, before a long think.
    await breathe();
    if (this.#terminal.interrupted) return 'quit';

    const { game, terms, seq } = this.#referee;
    // Seeded afresh for each move, so that a resumed game goes on as it would have.
    const seed = terms.seed === undefined ? undefined : `${terms.seed} ${seq}`;
    const view = this.#referee.view(seat);
    const mind = this.#minds[seat];
    if (!mind) return { move: createBot(level, { seed, game }).choose(view) };
    const move = mind(view, createRandom(seed, 'bot'));
    return { move: game.formatMove(this.#referee.moment().state, move) };
  }

  async #askPerson(seat: Seat): Promise<Answer> {
    if (this.#shared && this.#viewer !== seat) {
      const answer = await this.#drawCurtain(seat);
      if (answer) return answer;
    }
    this.#tell();
    const table = tableLines(this.#referee, this.#viewer, this.#terminal.paint);
    return new MovePrompt(this.#referee, this.#terminal, table, this.#viewer === seat).ask();
  }

  /** Shows only what is public until the next person has the keyboard to themselves. */
  async #drawCurtain(seat: Seat): Promise<Answer | null> {
    const terminal = this.#terminal;
    const name = this.#referee.names.who(seat);
    this.#turnTo(null);
    this.#tell();
    terminal.show(['', ...wrapped(terminal.paint.bold(`Pass the keyboard to ${name}.`))]);

    for (;;) {
      const line = await terminal.ask('Press Enter when nobody else is looking. ');
      const word = line?.trim().toLowerCase() ?? 'quit';
      if (word === 'quit' || word === 'undo') return word;
      // Anything else is probably the last person, who has not noticed that their turn is over.
      if (word === '') break;
    }
    this.#turnTo(seat);
    return null;
  }

  #turnTo(viewer: Seat | null): void {
    if (viewer !== this.#viewer) this.#terminal.wipe();
    this.#viewer = viewer;
  }

  #tell(): void {
    const from = this.#untold.get(this.#viewer) ?? 0;
    this.#terminal.show(logLines(this.#referee, this.#viewer, from));
    this.#untold.set(this.#viewer, this.#referee.seq + 1);
  }

  #takeBack(): void {
    const terminal = this.#terminal;
    const seq = takeBackPoint(this.#referee);
    if (seq === null) {
      const reason =
        this.onlooker === null && this.#referee.seq > 0
          ? 'Between people, a move stands once anything has been rolled or revealed.'
          : 'There is no move to take back.';
      if (!terminal.interactive) refuse('illegal-move', reason);
      return terminal.show(wrapped(terminal.paint.red(reason)));
    }

    this.#referee.rewind(seq);
    this.#save();
    for (const [viewer, from] of this.#untold) this.#untold.set(viewer, Math.min(from, seq + 1));
    terminal.show(['The move was taken back.']);
  }

  #finish(): void {
    const { paint } = this.#terminal;
    const referee = this.#referee;
    this.#turnTo(this.onlooker);
    this.#tell();
    const table = referee.result ? tableLines(referee, this.onlooker, paint) : [''];
    this.#terminal.show([...table, ...standing(referee, paint)]);
  }
}
