import { must } from '../engine/errors.ts';
import type { OpenTarget, Reader, Step } from './compiled.ts';
import { kindOf } from './kinds.ts';
import { childOf, type ListNode, type Node, type ValueNode, type WordNode } from './phrases.ts';
import { NO_THINGS, NOTHING, type Thing } from './scene.ts';
import type { Run } from './vocabulary.ts';

const ALWAYS = (): boolean => true;
const PICKED: readonly Reader<Thing>[] = [(scene) => scene.first, (scene) => scene.second];

/** Calls a word with its slots' values, or gives `missing` if a thing that it names is not there. */
function bind<Gives>(run: Run<Gives>, slots: Reader<unknown>[], missing: Gives): Reader<Gives> {
  const [first, second, third] = slots;
  // The usual lengths are written out, since a list of values would cost more than most words do.
  if (!first) return run;
  if (!second) {
    return (scene) => {
      const value = first(scene);
      return value === NOTHING ? missing : run(scene, value);
    };
  }
  if (!third) {
    return (scene) => {
      const one = first(scene);
      if (one === NOTHING) return missing;
      const other = second(scene);
      return other === NOTHING ? missing : run(scene, one, other);
    };
  }
  if (slots.length === 3) {
    return (scene) => {
      const [one, other, last] = [first(scene), second(scene), third(scene)];
      const isMissing = one === NOTHING || other === NOTHING || last === NOTHING;
      return isMissing ? missing : run(scene, one, other, last);
    };
  }
  return (scene) => {
    const values = slots.map((slot) => slot(scene));
    return values.includes(NOTHING) ? missing : run(scene, ...values);
  };
}

function call<Gives>({ word, children }: WordNode, missing: Gives): Reader<Gives> {
  return bind(word.run as Run<Gives>, children.map(readerOf), missing);
}

export function readerOf(node: Node): Reader<unknown> {
  if (node.type !== 'word') {
    const { value } = node as ValueNode;
    return () => value;
  }

  switch (node.word.sort) {
    case 'amount': {
      const { max } = must(node.slot.range);
      const amount = call(node, 0);
      return (scene) => Math.max(0, Math.min(max, amount(scene)));
    }
    case 'group':
      return groupOf(node);
    case 'target':
      return call<unknown>(node, node.word.pick ? NO_THINGS : NOTHING);
    default:
      return call(node, false);
  }
}

export function allOf(conditions: readonly WordNode[]): Reader<boolean> {
  const readers = conditions.map(readerOf) as Reader<boolean>[];
  return readers.reduce((met, next) => {
    return met === ALWAYS ? next : (scene) => met(scene) && next(scene);
  }, ALWAYS);
}

function groupOf(node: WordNode): Reader<readonly Thing[]> {
  const members = call({ ...node, children: node.children.slice(0, -1) }, NO_THINGS);
  return (childOf(node, 'where') as ListNode).members.reduce(filtered, members);
}

/** A test's own slots are the same for every thing, so they are read once. */
function filtered(things: Reader<readonly Thing[]>, test: WordNode): Reader<readonly Thing[]> {
  const passes = test.word.run;
  const keep: Run<readonly Thing[]> = (scene, first, second, third) => {
    const kept: Thing[] = [];
    for (const thing of things(scene))
      if (passes(scene, thing, first, second, third)) kept.push(thing);
    return kept;
  };
  return bind(keep, test.children.map(readerOf), NO_THINGS);
}

function openTargetOf(node: WordNode): OpenTarget {
  const kindName = must(node.word.kind);
  const group = childOf(node, 'of') as WordNode;
  return {
    pick: must(node.word.pick),
    kindName,
    kind: kindOf(node.context.dictionary.vocabulary, kindName),
    isHidden: group.word.hidden !== undefined,
    things: readerOf(node) as Reader<readonly Thing[]>,
  };
}

export function stepOf({ word, children }: WordNode): Step {
  const picked = children.filter((child): child is WordNode => {
    return child.type === 'word' && child.word.pick !== undefined;
  });
  const slots = children.map(
    (child) => PICKED[picked.indexOf(child as WordNode)] ?? readerOf(child),
  );
  const open = picked.map(openTargetOf);
  return {
    word,
    open,
    chosen: open.filter(({ pick }) => pick === 'chosen'),
    can: bind(word.can ?? ALWAYS, slots, false),
    run: bind(word.run, slots, undefined),
  };
}
