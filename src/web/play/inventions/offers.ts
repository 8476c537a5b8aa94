// Inventions' moves as the screen offers them.
import { must } from '../../../engine/errors.ts';
import type { BaseView, Game, Seat } from '../../../engine/game.ts';
import type { NamedThing } from '../../../engine/invention.ts';
import { sentence, type Names } from '../../../engine/names.ts';
import { createRandom } from '../../../engine/random.ts';
import { capitalised } from '../../../engine/words.ts';
import type { CompiledClause } from '../../../inventions/compiled.ts';
import { thingInWords } from '../../../inventions/events.ts';
import { namedThing } from '../../../inventions/kinds.ts';
import { moveOf, partsOf, questionOf, type InventionMove } from '../../../inventions/moves.ts';
import { formatInventionMove, inventionMoveInWords } from '../../../inventions/notation.ts';
import { scenesForSide } from '../../../inventions/run.ts';
import { NOTHING, type InventiveState } from '../../../inventions/scene.ts';
import { clauseRuns } from '../../../inventions/sentence.ts';
import { PIECE } from '../../../inventions/slots.ts';
import type { WebTable } from '../../tables/table.ts';

export interface Offer {
  readonly move: string;
  readonly verb: InventionMove['verb'];
  /** The invention's id. */
  readonly invention: string;
  /** What is chosen, or the piece that it is about. */
  readonly thing: NamedThing | null;
  /** For its button, on the invention's card. */
  readonly label: string;
  readonly inWords: string;
}

export function guessOf(game: Game, view: BaseView): InventiveState {
  return game.deal(view, createRandom(0, 'inventions')) as InventiveState;
}

/** The `data-thing` that stands for a thing of the game's vocabulary. */
export function nameOnTable(
  table: WebTable,
  view: BaseView,
  { kind, id }: Omit<NamedThing, 'name'>,
): string | null {
  return table.thingOf ? table.thingOf(view, kind, id) : `${kind} ${id}`;
}

/** `text` is a legal move of an invention's. */
export function offerOf(game: Game, guess: InventiveState, text: string, names: Names): Offer {
  const move = game.parseMove(guess, text.toLowerCase().split(' '));
  const { verb, clause, thing } = partsOf(move);
  const inWords = inventionMoveInWords(guess, move, names);
  const piece = (it: number): NamedThing | null =>
    it === NOTHING ? null : namedThing(guess, PIECE, it);

  if (verb === 'use') {
    const invention = must(guess.invented.compiled.clauses[clause]).invention.definition.id;
    return { move: text, verb, invention, thing: piece(thing), label: inWords, inWords };
  }
  const { job, target } = must(questionOf(guess));
  const common = { move: text, verb, invention: job.clause.invention.definition.id, inWords };
  if (!target) return { ...common, thing: piece(job.it), label: verb === 'accept' ? 'Yes' : 'No' };
  const chosen = namedThing(guess, target.kindName, thing);
  return { ...common, thing: chosen, label: capitalised(sentence(thingInWords(chosen, names))) };
}

export function ruleOfClause({ invention: { tree }, place }: CompiledClause): string {
  return clauseRuns(tree, must(tree.clauses[place]))
    .map(({ text }) => text)
    .join('');
}

/** A `use` move, legal or not, for an invention that the seat holds: its refusal says why not. */
export function attemptToUse(guess: InventiveState, id: string, seat: Seat): string | undefined {
  const held = guess.invented.compiled.usable
    .filter(({ invention }) => invention.definition.id === id)
    .flatMap((clause) => scenesForSide(guess, clause, seat))
    .find((scene) => scene.clause.copies(scene) > 0);
  return held && formatInventionMove(guess, moveOf('use', held.it, held.clause.index));
}
