import { must } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { inventionsIn, withInventions, type Invention } from '../engine/invention.ts';
import type { Rules } from '../engine/options.ts';
import { readInventionsFor, resolveRules } from '../engine/rules.ts';
import { vocabularyOf } from '../inventions/inventive-game.ts';
import { placeOf } from '../inventions/parse.ts';
import { treeOf } from '../inventions/read.ts';

/** Checks an invention, and gives the rules that it can join: without any that has its id or its place. */
export function rulesBeside(
  game: Game,
  input: unknown,
  changes: Rules = {},
): { invention: Invention; rules: Rules } {
  const invention = must(readInventionsFor(game, [input])[0]);
  const rules = resolveRules(game, undefined, changes);
  const placeFor = (one: Invention): string | undefined =>
    placeOf(treeOf(must(vocabularyOf(game)), one));
  const place = placeFor(invention);
  const others = inventionsIn(rules).filter(
    (other) => other.id !== invention.id && (place === undefined || placeFor(other) !== place),
  );
  return { invention, rules: withInventions(rules, others) };
}
