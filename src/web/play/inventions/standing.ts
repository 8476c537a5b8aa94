// How the inventions in play stand: who holds them, what they have marked, and what is spent.
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Invention, NamedThing } from '../../../engine/invention.ts';
import { sentence, type Names } from '../../../engine/names.ts';
import { capitalised } from '../../../engine/words.ts';
import type { CompiledClause, CompiledInvention } from '../../../inventions/compiled.ts';
import { thingInWords } from '../../../inventions/events.ts';
import { kindOf, namedThing } from '../../../inventions/kinds.ts';
import { isSpent, stillLasts, type Mark, type Use } from '../../../inventions/progress.ts';
import { sceneOf, type InventiveState, type Thing } from '../../../inventions/scene.ts';
import { PIECE, SIDE } from '../../../inventions/slots.ts';

/** An invention's sign on a piece that everybody has seen, or on a side. */
export interface Badge {
  readonly invention: Invention;
  readonly on: NamedThing;
  /** `common`: every toy or hero has it. */
  readonly look: 'held' | 'common' | 'spent' | 'marked';
}

export interface Standing {
  readonly invention: Invention;
  readonly badges: readonly Badge[];
  /** Its uses and marks in words: "Rex: used up". */
  readonly notes: readonly string[];
  /** For every piece that holds it, or else for the near seat. */
  readonly isSpent: boolean;
}

/** `state` is dealt from a view. */
export function standingsIn(state: InventiveState, near: Seat, names: Names): Standing[] {
  const { compiled, uses, marks } = state.invented;
  return compiled.inventions
    .filter(({ isBuiltIn }) => !isBuiltIn)
    .map((invention) => {
      const held = heldBadges(state, invention);
      const own = marks.filter((mark) => mark.invention === invention.index);
      const lasting = own.filter((mark) => stillLasts(state, mark) && isInSight(state, mark));
      const counted = uses.filter(({ clause }) => clause.invention === invention);
      const isSpentForNear = (clause: CompiledClause): boolean =>
        clause.countedBy !== 'piece' && isSpent(sceneOf(state, clause, near));
      const clauses = holderClauses(invention);

      return {
        invention: invention.definition,
        badges: [...held, ...lasting.map((mark) => markBadge(state, invention, mark))],
        notes: [
          ...counted.flatMap((use) => useInWords(state, use, names) ?? []),
          ...lasting.map((mark) => markInWords(state, mark, names)),
        ].map((note) => capitalised(sentence(note))),
        isSpent:
          held.length > 0
            ? held.every(({ look }) => look === 'spent')
            : clauses.length > 0 && clauses.every(isSpentForNear),
      };
    });
}

function holderClauses({ clauses, tree }: CompiledInvention): CompiledClause[] {
  return clauses.filter(({ place }) => !must(tree.clauses[place]).isMarked);
}

function shownPieces(state: InventiveState): readonly Thing[] {
  return state.invented.compiled.vocabulary.piece?.shown(state) ?? [];
}

function isInSight(state: InventiveState, { on, isOnSide }: Mark): boolean {
  return isOnSide || shownPieces(state).includes(on);
}

function heldBadges(state: InventiveState, invention: CompiledInvention): Badge[] {
  const { piece } = state.invented.compiled.vocabulary;
  // The game's table draws an item, and one that has taken the place of a built-in rule.
  const { subject, isUnique } = invention.tree.holder.word;
  const isBadged = subject !== undefined && !isUnique && !invention.place;
  if (!piece || !isBadged) return [];
  const unspent = isUniversal(invention) ? 'common' : 'held';

  return shownPieces(state).flatMap((it) => {
    const scenes = holderClauses(invention)
      .map((clause) => sceneOf(state, clause, piece.ownerOf(state, it), it))
      .filter((scene) => scene.clause.copies(scene) > 0);
    if (scenes.length === 0) return [];
    const look = scenes.every(isSpent) ? 'spent' : unspent;
    return { invention: invention.definition, on: namedThing(state, PIECE, it), look };
  });
}

function isUniversal({ tree, definition }: CompiledInvention): boolean {
  return tree.holder.word.isPower === true && definition.heldBy === undefined;
}

function markedThing(state: InventiveState, { on, isOnSide }: Mark): NamedThing {
  return namedThing(state, isOnSide ? SIDE : PIECE, on);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

function markBadge(state: InventiveState, { definition }: CompiledInvention, mark: Mark): Badge {
  return { invention: definition, on: markedThing(state, mark), look: 'marked' };
}

function markInWords(state: InventiveState, mark: Mark, names: Names): string {
  const who = thingInWords(markedThing(state, mark), names);
  const label = state.invented.compiled.vocabulary.numbers?.[mark.trait ?? '']?.label;
  const what = label === undefined ? `on ${who}` : `${who}: ${signed(mark.amount)} ${label}`;
  return mark.until === state.turnNumber ? `${what}, until this turn ends` : what;
}

function useInWords(state: InventiveState, use: Use, names: Names): string | null {
  const { limit } = use.clause;
  if (!limit) return null;
  const isForGame = limit.per === 'game';
  const left = limit.times - (isForGame ? use.inAll : use.inTurn);
  if (left === limit.times) return null;

  const count = `${left > 0 ? `${left} left` : 'used up'}${isForGame ? '' : ' this turn'}`;
  if (use.clause.countedBy === 'game') return count;
  return `${userInWords(state, use, names)}: ${count}`;
}

function userInWords(state: InventiveState, { clause, by }: Use, names: Names): string {
  if (clause.countedBy === 'side') return names.who(by);
  const piece = kindOf(state.invented.compiled.vocabulary, PIECE);
  return piece.isThere(state, by) ? piece.nameOf(state, by) : `one ${piece.noun}`;
}
