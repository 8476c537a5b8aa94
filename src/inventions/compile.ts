import { must, refuse } from '../engine/errors.ts';
import { inventionNamed } from '../engine/invention-shape.ts';
import { inventionsIn } from '../engine/invention.ts';
import type { Rules } from '../engine/options.ts';
import { allOf, readerOf, stepOf } from './compile-phrases.ts';
import type {
  Change,
  Compiled,
  CompiledClause,
  CompiledInvention,
  Instruction,
  Reader,
  Step,
  Trait,
} from './compiled.ts';
import { hasIt } from './grammar.ts';
import { placeOf, type Parsed, type ParsedClause } from './parse.ts';
import type { WordNode } from './phrases.ts';
import { isMarked, type Invented } from './progress.ts';
import { builtInOf, readInventions, treeOf } from './read.ts';
import type { Scene, Thing } from './scene.ts';
import { SIDE } from './slots.ts';
import { erased, type Vocabulary } from './vocabulary.ts';
import type { BaseEvent } from '../engine/story.ts';

/** Gives the function that a game calls for the `invented` of each state that it makes. */
export function beginning<S, E extends BaseEvent>(
  vocabulary: Vocabulary<S, E>,
): (rules: Rules) => Invented {
  const known = new WeakMap<Rules, Invented>();
  const plain = new WeakMap<object, Invented>();
  const begin = (rules: Rules): Invented => {
    // Every match has its own rules, but most have the same figures and no inventions.
    const own = inventionsIn(rules).length === 0 ? vocabulary.builtIn?.(rules) : undefined;
    const invented = (own && plain.get(own)) ?? {
      compiled: compile(erased(vocabulary), rules),
      uses: [],
      marks: [],
      queue: [],
    };
    if (own) plain.set(own, invented);
    return invented;
  };

  let last: { rules: Rules; invented: Invented } | undefined;
  return (rules) => {
    if (last?.rules === rules) return last.invented;
    const invented = known.get(rules) ?? begin(rules);
    known.set(rules, invented);
    last = { rules, invented };
    return invented;
  };
}

function compile(vocabulary: Vocabulary, rules: Rules): Compiled {
  const madeUp = readInventions(vocabulary, inventionsIn(rules)).map((one) =>
    treeOf(vocabulary, one),
  );
  const claimed = madeUp
    .filter(({ holder, source }) => !(holder.word.isEachSides && source.heldBy))
    .flatMap((tree) => placeOf(tree) ?? []);
  const builtIn = builtInOf(vocabulary, rules)
    .map((one) => treeOf(vocabulary, one))
    .filter((tree) => !claimed.includes(placeOf(tree) ?? ''));
  for (const { source } of madeUp) {
    if (builtIn.every((tree) => tree.source.id !== source.id)) continue;
    const problem = `id is "${source.id}", which belongs to the game’s own. Choose another.`;
    refuse('bad-invention', `In ${inventionNamed(source)}, ${problem}`);
  }

  const clauses: CompiledClause[] = [];
  const inventions = [...builtIn, ...madeUp].map((tree, index) => {
    const own: CompiledClause[] = [];
    const invention: CompiledInvention = {
      index,
      definition: tree.source,
      tree,
      isBuiltIn: index < builtIn.length,
      place: placeOf(tree),
      clauses: own,
    };
    for (const clause of tree.clauses) {
      own.push(compileClause(invention, clause, clauses.length + own.length, own.length));
    }
    clauses.push(...own);
    return invention;
  });

  const moments = new Set(clauses.map(({ moment }) => moment.id));
  const at = (id: string): CompiledClause[] => clauses.filter(({ moment }) => moment.id === id);
  // Frozen, so that checks which copy a state leave it alone.
  return Object.freeze({
    vocabulary,
    isPlain: madeUp.length === 0,
    mayAsk: clauses.some(({ moment }) => moment.asks === true),
    inventions,
    clauses,
    byMoment: new Map([...moments].map((id) => [id, at(id)])),
    usable: clauses.filter(({ moment }) => moment.isOpen !== undefined),
    traits: traitsOf(vocabulary, clauses),
  });
}

function compileClause(
  invention: CompiledInvention,
  clause: ParsedClause,
  index: number,
  place: number,
): CompiledClause {
  const [costs = [], steps = [], otherwise = []] = [clause.cost, clause.do, clause.otherwise].map(
    (nodes) => nodes.map(stepOf),
  );
  const run = (step: Step): Instruction => ({ type: 'step', step });
  const opening: Instruction[] = [{ type: 'check' }, { type: 'begin' }, ...costs.map(run)];
  const chance = clause.chance.map((node): Instruction => ({
    type: 'chance',
    wins: readerOf(node) as Reader<boolean>,
    otherwise: opening.length + steps.length + 2,
  }));

  return Object.freeze({
    index,
    place,
    invention,
    moment: clause.moment,
    hasIt: hasIt(clause),
    isMarked: clause.isMarked,
    countedBy: countedBy(clause),
    limit: clause.source.limit,
    may: clause.source.may === true,
    copies: clause.isMarked ? marksOf(invention.index) : copiesOf(invention.tree),
    isMet: allOf(clause.if),
    costs,
    steps: [...steps, ...otherwise],
    program: [...opening, ...chance, ...steps.map(run), { type: 'stop' }, ...otherwise.map(run)],
  } as const);
}

function countedBy({ holder, isMarked: isOfMarked }: ParsedClause): CompiledClause['countedBy'] {
  if (isOfMarked) return 'piece';
  if (holder.isUnique) return 'game';
  return holder.subject === undefined ? 'side' : 'piece';
}

function marksOf(invention: number): Reader<number> {
  return ({ state, it }) => (isMarked(state, it, invention) ? 1 : 0);
}

function copiesOf({ holder, source: { heldBy } }: Parsed): Reader<number> {
  const holds = readerOf(holder) as Reader<boolean | number>;
  if (!heldBy) return (scene) => +holds(scene);

  const { piece } = holder.context.dictionary.vocabulary;
  const isBearer = ({ state, seat, it }: Scene): boolean => {
    for (const bearer of heldBy) {
      if ((bearer.seat ?? seat) !== seat) continue;
      if (bearer.toy === undefined || bearer.toy === piece?.toyOf?.(state, it)) return true;
    }
    return false;
  };
  return (scene) => (isBearer(scene) ? Number(holds(scene)) : 0);
}

function traitsOf(vocabulary: Vocabulary, clauses: readonly CompiledClause[]): Map<string, Trait> {
  const traits = new Map<string, Trait & { changes: Change[] }>();
  for (const clause of clauses) {
    const { do: steps, otherwise } = must(clause.invention.tree.clauses[clause.place]);
    for (const node of [...steps, ...otherwise]) {
      const name = node.word.changes?.trait ?? node.word.marks;
      if (name === undefined) continue;
      const number = vocabulary.numbers?.[name];
      const isOfSide = (number ?? vocabulary.abilities?.[name])?.of === 'side';
      const range = { min: number?.min ?? 0, max: number?.max ?? 1 };
      const trait = traits.get(name) ?? { name, isOfSide, ...range, changes: [] };
      if (node.word.changes) trait.changes.push(changeOf(clause, node, node.word.changes.sign));
      traits.set(name, trait);
    }
  }
  return traits;
}

function changeOf(clause: CompiledClause, node: WordNode, sign: number): Change {
  const target = node.children.find(({ slot }) => slot.name === 'target') as WordNode | undefined;
  const read = target ? readerOf(target) : ({ it }: Scene): Thing => it;
  const amount = node.children.find(({ slot }) => slot.range !== undefined);
  return {
    clause,
    sign,
    isOfSide: target?.word.kind === SIDE,
    isOwn: !target || target.word.id === (clause.hasIt ? 'it' : 'your-side'),
    reaches: target?.word.pick
      ? (scene, thing) => (read(scene) as readonly Thing[]).includes(thing)
      : (scene, thing) => read(scene) === thing,
    amount: amount ? (readerOf(amount) as Reader<number>) : () => 1,
  };
}
