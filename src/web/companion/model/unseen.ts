// Inventions at a real table. What the phone can know is worked out by the interpreter. A step that
// it cannot do becomes a reminder, and a condition that it cannot judge becomes a question.

import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { listed, printable } from '../../../engine/words.ts';
import { allOf } from '../../../inventions/compile-phrases.ts';
import type { CompiledClause, Instruction, Step } from '../../../inventions/compiled.ts';
import type { ParsedClause } from '../../../inventions/parse.ts';
import { nodesIn, type WordNode } from '../../../inventions/phrases.ts';
import type { Invented } from '../../../inventions/progress.ts';
import { scenesForSide } from '../../../inventions/run.ts';
import { NOTHING, type InventiveState, type Scene } from '../../../inventions/scene.ts';
import { clauseRuns, phraseInWords } from '../../../inventions/sentence.ts';
import type { Unseen } from './companion.ts';
import type { Entry } from './entry.ts';

export const YES_OR_NO = [
  { id: 'accept', label: 'Yes' },
  { id: 'decline', label: 'No' },
];

function isUnseen({ words }: Unseen, phrase: WordNode): boolean {
  return nodesIn(phrase).some(
    (node) => node.type === 'word' && words.includes(node.word.id.replace(/^not-/, '')),
  );
}

function treeOf({ invention, place }: CompiledClause): ParsedClause {
  return must(invention.tree.clauses[place]);
}

/** Whether the phone can work out all of a clause. The game's own are its companion's business. */
export function isKnown(unseen: Unseen, clause: CompiledClause): boolean {
  const tree = treeOf(clause);
  const phrases = [...tree.if, ...tree.cost, ...tree.do, ...tree.otherwise];
  return clause.invention.isBuiltIn || !phrases.some((phrase) => isUnseen(unseen, phrase));
}

/** The same inventions, as yet unused, for a state with no hands and no true places. */
export function atTheTable({ compiled }: Invented, unseen: Unseen): Invented {
  const inventions = compiled.inventions.map((original) => {
    const own: CompiledClause[] = [];
    const invention = { ...original, clauses: own };
    for (const clause of original.clauses) {
      own.push({
        ...(isKnown(unseen, clause) ? clause : withoutUnseen(clause, unseen)),
        invention,
      });
    }
    return invention;
  });
  const clauses = inventions.flatMap((invention) => invention.clauses);
  const swapped = (some: readonly CompiledClause[]): CompiledClause[] =>
    some.map(({ index }) => must(clauses[index]));
  const traits = [...compiled.traits].map(([name, trait]) => {
    const changes = trait.changes.filter(({ clause }) => isKnown(unseen, clause));
    return [name, { ...trait, changes }] as const;
  });
  return {
    compiled: {
      ...compiled,
      clauses,
      inventions,
      byMoment: new Map([...compiled.byMoment].map(([id, some]) => [id, swapped(some)])),
      usable: swapped(compiled.usable),
      traits: new Map(traits),
    },
    uses: [],
    marks: [],
    queue: [],
  };
}

function withoutUnseen(clause: CompiledClause, unseen: Unseen): CompiledClause {
  const tree = treeOf(clause);
  const phrases = [...tree.cost, ...tree.do, ...tree.otherwise];
  const steps = [...clause.costs, ...clause.steps];
  const replaced = new Map(
    steps.map((step, place) => {
      const phrase = must(phrases[place]);
      return [step, isUnseen(unseen, phrase) ? reminding(step, phrase) : step];
    }),
  );
  const swapped = (step: Step): Step => must(replaced.get(step));
  const program = clause.program.map((next) =>
    next.type === 'step' ? { ...next, step: swapped(next.step) } : next,
  );
  const doubts = tree.if.filter((condition) => isUnseen(unseen, condition));
  return {
    ...clause,
    isMet: allOf(tree.if.filter((condition) => !doubts.includes(condition))),
    costs: clause.costs.map(swapped),
    steps: clause.steps.map(swapped),
    program: doubts.length > 0 ? askingFirst(program, doubts) : program,
  };
}

function entryOf({ chance }: Scene): Entry {
  return chance as Entry;
}

/** "Bomb (Rex)". */
function headingOf({ state, clause, it }: Scene): string {
  const name = printable(clause.invention.definition.name);
  const { piece } = state.invented.compiled.vocabulary;
  const isHeld = piece !== undefined && it !== NOTHING && piece.isThere(state, it);
  return isHeld ? `${name} (${piece.nameOf(state, it)})` : name;
}

function reminding({ word }: Step, phrase: WordNode): Step {
  const run = (scene: Scene): void => {
    const words = phraseInWords(scene.clause.invention.tree, phrase);
    entryOf(scene).reminders.push(`${headingOf(scene)}: ${words}.`);
  };
  return { word, open: [], chosen: [], can: () => true, run };
}

/** The question follows the clause's own check, so it is asked only when all else is so. */
function askingFirst(program: readonly Instruction[], doubts: readonly WordNode[]): Instruction[] {
  const wins = (scene: Scene): boolean => {
    const { tree, definition } = scene.clause.invention;
    const words = listed(doubts.map((doubt) => phraseInWords(tree, doubt)));
    const prompt = `${headingOf(scene)}: is it so that ${words}?`;
    const asking = { seat: scene.seat, invention: definition };
    return entryOf(scene).ask(prompt, YES_OR_NO, asking).id === 'accept';
  };
  return program
    .map((next) => (next.type === 'chance' ? { ...next, otherwise: next.otherwise + 1 } : next))
    .toSpliced(1, 0, { type: 'chance', wins, otherwise: program.length + 1 });
}

/** The standing rules that no sum counts: those of whole sides, and of the `active` seats' pieces. */
export function standingReminders(
  state: InventiveState,
  unseen: Unseen,
  seats: readonly Seat[],
  active: readonly Seat[],
): string[] {
  const isForPeople = (clause: CompiledClause): boolean =>
    !isKnown(unseen, clause) ||
    treeOf(clause).do.some(({ word }) => unseen.traits.includes(word.changes?.trait ?? ''));

  return state.invented.compiled.clauses
    .filter(({ moment, invention }) => moment.isStanding && !invention.isBuiltIn)
    .filter(isForPeople)
    .flatMap((clause) => {
      const [held, another] = (clause.hasIt ? active : seats)
        .flatMap((seat) => scenesForSide(state, clause, seat))
        .filter((scene) => clause.copies(scene) > 0 && clause.isMet(scene));
      if (!held) return [];
      const rule = clauseRuns(clause.invention.tree, treeOf(clause)).map(({ text }) => text);
      return `${headingOf(another ? { ...held, it: NOTHING } : held)}: ${rule.join('')}`;
    });
}
