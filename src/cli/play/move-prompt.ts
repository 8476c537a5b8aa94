import { hintsFor } from '../../bots/hints.ts';
import { HomebrawlError, must, refuse } from '../../engine/errors.ts';
import type { MoveForm, Seat } from '../../engine/game.ts';
import { moveWording, refusalOf, verbOf } from '../../engine/moves.ts';
import { sentence } from '../../engine/names.ts';
import type { Referee } from '../../engine/referee.ts';
import { percent, printable, quote } from '../../engine/words.ts';
import { moveFormsOf } from '../../inventions/moves.ts';
import { columns, wrapped } from '../../terminal/layout.ts';
import { terminalTableOf } from '../../terminal/table.ts';
import { menuLines, menuOf, movesBeginning, type MenuItem } from './menu.ts';
import type { Terminal } from './terminal.ts';

export type Answer = { readonly move: string } | 'undo' | 'quit';

const WORDS = {
  hint: 'Show the best few moves, and why.',
  undo: 'Take back the last move.',
  back: 'Show the table and all the moves again. So does an empty line.',
  help: 'Show this.',
  quit: 'Stop playing.',
};

/** Asks the person whose move it is, until they give a legal move, take one back or leave. */
export class MovePrompt {
  readonly #referee: Referee;
  readonly #terminal: Terminal;
  readonly #seat: Seat;
  readonly #legal: readonly string[];
  readonly #forms: readonly MoveForm[];
  readonly #table: readonly string[];
  readonly #listsMoves: boolean;
  #menu: readonly MenuItem[] = [];

  /** Legal moves give a hand away, so `listsMoves` is false where others may be reading. */
  constructor(referee: Referee, terminal: Terminal, table: readonly string[], listsMoves: boolean) {
    this.#referee = referee;
    this.#terminal = terminal;
    this.#seat = must(referee.toMove);
    this.#legal = referee.legalMoves();
    this.#forms = moveFormsOf(referee.game, referee.view(this.#seat).rules);
    this.#table = table;
    this.#listsMoves = listsMoves;
  }

  async ask(): Promise<Answer> {
    const { names } = this.#referee;
    const prompt = names.isYou(this.#seat) ? '> ' : `${names.label(this.#seat)}> `;
    this.#begin();
    for (;;) {
      const line = await this.#terminal.ask(prompt, [...this.#legal, ...Object.keys(WORDS)]);
      const answer = line === null ? 'quit' : this.#hear(line.trim());
      if (answer) return answer;
    }
  }

  #hear(text: string): Answer | null {
    const word = text.toLowerCase();
    if (word === 'quit' || word === 'undo') return word;
    if (word === 'hint') this.#showHints();
    else if (word === 'help' || word === '?') this.#showHelp();
    else if (word === 'back' || (word === '' && this.#terminal.interactive)) this.#begin();
    else if (/^\d+$/.test(word)) return this.#pick(word);
    else if (word !== '' && !word.startsWith('#')) return this.#read(text);
    return null;
  }

  #pick(key: string): Answer | null {
    const item = this.#menu.find((candidate) => candidate.key === key);
    if (!item) return this.#turnDown(`There is no choice ${quote(key)} in the list.`);
    return item.moves.length === 1 ? { move: item.text } : this.#offer(item.moves);
  }

  #read(text: string): Answer | null {
    const refusal = refusalOf(this.#referee.game, this.#referee.moment().state, text);
    if (refusal === null) return { move: text };
    if (!this.#terminal.interactive) return this.#turnDown(refusal);

    // The first words of a move narrow the list, and so does the word that tells its items apart.
    const named = this.#menu.filter((item) =>
      item.text.toLowerCase().endsWith(` ${text.toLowerCase()}`),
    );
    const begun = movesBeginning(this.#legal, text);
    if (begun.length > 0) return this.#offer(begun);
    if (named.length === 1) return this.#pick(must(named[0]).key);
    const whole = this.#withOnlyVerb(text);
    return whole === null ? this.#turnDown(refusal) : this.#read(whole);
  }

  /** Where every move has one verb, it may be left out: "b2" is "land b2", whether legal or not. */
  #withOnlyVerb(text: string): string | null {
    const { game } = this.#referee;
    const [verb, ...others] = new Set(this.#legal.map(verbOf));
    const words = text.toLowerCase().split(/\s+/);
    const hasVerb = this.#forms.some(({ usage }) => verbOf(usage) === words[0]);
    if (verb === undefined || others.length > 0 || hasVerb) return null;
    try {
      game.parseMove(this.#referee.moment().state, [verb, ...words]);
      return `${verb} ${text}`;
    } catch (error) {
      if (error instanceof HomebrawlError) return null;
      throw error;
    }
  }

  /** A person can try again. A pipe cannot, and its later moves would make no sense. */
  #turnDown(message: string): null {
    const { interactive, paint } = this.#terminal;
    if (!interactive) {
      refuse('bad-move', `Move ${this.#referee.seq + 1} was refused. ${printable(message)}`);
    }
    this.#terminal.show(wrapped(paint.red(message)));
    return null;
  }

  #begin(): void {
    const { game, names } = this.#referee;
    const asked = this.#listsMoves
      ? sentence(game.prompt(this.#referee.view(this.#seat), names))
      : `It is ${names.whose(this.#seat)} move.`;
    this.#terminal.show([...this.#table, ...wrapped(this.#terminal.paint.bold(asked))]);
    this.#offer(this.#legal);
  }

  #offer(moves: readonly string[]): null {
    this.#menu = menuOf(moves);
    if (!this.#listsMoves) return null;

    const { paint } = this.#terminal;
    const view = this.#referee.view(this.#seat);
    const table = terminalTableOf(this.#referee.game);
    const noteOn = (item: MenuItem): string | null =>
      item.moves.length === 1
        ? table.stakes(view, item.text, this.#referee.names)
        : (table.aboutOpening?.(item.text) ?? null);
    const others = moves.length < this.#legal.length ? 'back' : 'hint, undo, help or quit';
    this.#terminal.show([
      ...menuLines(this.#menu, noteOn, paint),
      paint.dim(`Type a number or a move, or ${others}.`),
    ]);
    return null;
  }

  #showHints(): void {
    const { paint } = this.#terminal;
    const { game, names } = this.#referee;
    const view = this.#referee.view(this.#seat);
    const inWords = moveWording(game, view, names);
    // The move's text stays, since it is what to type.
    const rows = hintsFor(this.#referee.game, view, names).map(({ move, chance, reason }) => [
      paint.cyan(move),
      `${percent(chance)} to win`,
      `${inWords(move)}. ${reason}`,
    ]);
    this.#terminal.show(columns(rows, '  '));
  }

  #showHelp(): void {
    const { game } = this.#referee;
    const { paint } = this.#terminal;
    const forms = this.#forms.map(({ usage, help }) => [usage, help] as const);
    const rows = [...forms, ...Object.entries(WORDS)].map(([typed, help]) => [
      paint.cyan(typed),
      help,
    ]);
    this.#terminal.show([
      ...columns(rows, '  '),
      ...wrapped(
        'The first words of a move list the ways to finish it, and Tab completes a word. ' +
          `For the rule book, run homebrawl rules ${game.id}.`,
      ),
    ]);
  }
}
