// What the steps of a Trainer have to say about playing it just now.

import { must } from '../../../../engine/errors.ts';
import type { Card } from '../../../../engine/playing-cards.ts';
import { stepOf } from '../../../../inventions/compile-phrases.ts';
import type { Step } from '../../../../inventions/compiled.ts';
import type { ParsedClause } from '../../../../inventions/parse.ts';
import { nodesIn, type WordNode } from '../../../../inventions/phrases.ts';
import { NOTHING, type Scene, type Thing } from '../../../../inventions/scene.ts';
import { isPossible } from '../../../../inventions/steps.ts';
import type { Run } from '../../../../inventions/vocabulary.ts';
import { creatureNamed, type State } from '../state.ts';
import type { Remarks } from './declare.ts';

function treeOf({ clause }: Scene): ParsedClause {
  return must(clause.invention.tree.clauses[clause.place]);
}

function wordsIn(node: WordNode): WordNode[] {
  return nodesIn(node).filter((inner) => inner.type === 'word');
}

/** Null if the step has none, or if it hangs on luck or on a choice that has not been made. */
function remark(scene: Scene, node: WordNode, kind: 'brief' | 'futile', aim: Thing): string | null {
  const run = (node.word as Remarks)[kind] as Run<string> | undefined;
  if (!run || wordsIn(node).some(({ word }) => word.isLucky)) return null;
  const step = stepOf({ ...node, word: { ...node.word, run } });
  if (step.open.length > (aim === NOTHING ? 0 : 1)) return null;
  scene.first = aim;
  return (step.run(scene) as string | undefined) ?? null;
}

/** All that a clause would do, if it is simple enough to say. `aim` is its first step's creature. */
export function briefOf(scene: Scene, aim: Thing): string | null {
  const { cost, chance, do: steps } = treeOf(scene);
  if (cost.length + chance.length > 0) return null;
  const briefs = steps.map((node, index) => {
    const isIdle = !isPossible(scene, must(scene.clause.steps[index]));
    return isIdle ? '' : remark(scene, node, 'brief', index === 0 ? aim : NOTHING);
  });
  return briefs.includes(null) ? null : briefs.filter(Boolean).join(', ');
}

/** For a clause of one step that would do nothing. */
export function whyFutile(scene: Scene): string | null {
  const [only, ...others] = treeOf(scene).do;
  if (others.length > 0 || isPossible(scene, must(scene.clause.steps[0]))) return null;
  return remark(scene, must(only), 'futile', NOTHING);
}

/** Why a clause's first step cannot be aimed at the creature that has this card on top. */
export function whyNotOn(scene: Scene, step: Step, top: Card): string | null {
  const { cost, do: steps } = treeOf(scene);
  const node = must(cost[0] ?? steps[0]);
  const base = creatureNamed(scene.state as State, top)?.base ?? NOTHING;
  if (must(step.chosen[0]).things(scene).includes(base)) return remark(scene, node, 'futile', base);

  const [, pick, group, ...filters] = wordsIn(node);
  if (pick?.word.pick !== 'chosen' || filters.length > 0) return null;
  return (must(group).word as Remarks).outside?.(top) ?? null;
}
