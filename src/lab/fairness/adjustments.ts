// The same invention with one number changed, or with a cost or a chance that it lacked.

import { HomebrawlError, must } from '../../engine/errors.ts';
import type { GameInfo } from '../../engine/game.ts';
import { copyOf } from '../../engine/input.ts';
import { MOST_TIMES } from '../../engine/invention-shape.ts';
import type { Invention, Limit, Phrase } from '../../engine/invention.ts';
import { vocabularyOf } from '../../inventions/inventive-game.ts';
import { SLOTS, wordsFor, type ClausePart } from '../../inventions/grammar.ts';
import type { Parsed, ParsedClause } from '../../inventions/parse.ts';
import { nodesIn, parseWord, type Path } from '../../inventions/phrases.ts';
import { readInvention, treeOf } from '../../inventions/read.ts';
import { limitInWords, phraseInWords } from '../../inventions/sentence.ts';
import type { Range } from '../../inventions/slots.ts';

export interface Adjustment {
  readonly invention: Invention;
  /** As in "a cost of 2 in place of 1". */
  readonly change: string;
}

interface Edit {
  readonly path: Path;
  readonly value: number | Limit | Phrase | undefined;
  readonly change: string;
}

const MOST_ADJUSTMENTS = 8;
/** Whether a larger number in each part of a clause usually makes it stronger (1) or weaker (−1). */
const LEANINGS: Readonly<Record<ClausePart, number>> = {
  do: 1,
  cost: -1,
  chance: -1,
  otherwise: 1,
  if: -1,
};

/** The likeliest first. `way` is 1 to strengthen it and −1 to weaken it. Only games show what each does. */
export function adjustmentsOf(game: GameInfo, invention: Invention, way: number): Adjustment[] {
  const vocabulary = must(vocabularyOf(game));
  const tree = treeOf(vocabulary, invention);
  const { clauses } = tree;
  const dials = [
    ...clauses.flatMap((clause) => [...numberEdits(clause, way), limitEdits(clause, way)]),
    ...(way < 0 ? clauses.flatMap((clause) => [costEdits(tree, clause), chanceEdits(clause)]) : []),
    ...clauses.flatMap((clause) => numberEdits(clause, -way).map((edits) => edits.slice(0, 1))),
  ];
  // Each number gets its first try before any gets a second.
  const edits = [0, 1, 2, 3].flatMap((place) => dials.flatMap((dial) => dial[place] ?? []));

  const adjustments = edits.flatMap((edit) => {
    try {
      return { invention: readInvention(vocabulary, edited(invention, edit)), change: edit.change };
    } catch (error) {
      // Some clauses cannot do without their limit.
      if (error instanceof HomebrawlError) return [];
      throw error;
    }
  });
  return adjustments.slice(0, MOST_ADJUSTMENTS);
}

function numberEdits(clause: ParsedClause, way: number): Edit[][] {
  return (Object.keys(LEANINGS) as ClausePart[]).flatMap((part) =>
    clause[part].flatMap(nodesIn).flatMap((node) => {
      const { path, slot } = node;
      if (node.type !== 'value' || typeof node.value !== 'number' || !slot.range) return [];
      const edits = valuesFrom(node.value, slot.range, way * LEANINGS[part]).map((value) => {
        const change = `${part === 'cost' ? 'a cost of ' : ''}${value} in place of ${node.value}`;
        return { path, value, change };
      });
      return [edits];
    }),
  );
}

/** Near and far, on one side of a number. */
function valuesFrom(value: number, { min, max, step = 1 }: Range, way: number): number[] {
  const scaled = [2, 4, 8].map((scale) => Math.round((value * scale ** way) / step) * step);
  const values = [...scaled, value + way * step].map((one) => Math.min(max, Math.max(min, one)));
  return [...new Set(values)].filter((one) => one !== value && one !== 0);
}

function limitEdits({ path, source: { limit }, moment }: ParsedClause, way: number): Edit[] {
  if (moment.isStanding) return [];
  const aGame = (times: number): Limit => ({ times, per: 'game' });
  const range = { min: 1, max: MOST_TIMES, usual: 1 };
  const limits: (Limit | undefined)[] = limit
    ? valuesFrom(limit.times, range, way).map((times) => ({ ...limit, times }))
    : [];
  if (way < 0 && limit?.per !== 'game') limits.unshift(aGame(1), aGame(2), aGame(4));
  if (way > 0 && limit) limits.splice(1, 0, undefined);

  const before = limit ? ` in place of ${limitInWords(limit)}` : '';
  return limits.map((value) => ({
    path: [...path, 'limit'],
    value,
    change: value ? `a limit of ${limitInWords(value)}${before}` : 'no limit',
  }));
}

/** By the first of the game's costs that is only a number, for what a player chooses to do. */
function costEdits(tree: Parsed, clause: ParsedClause): Edit[] {
  const { moment, source, cost, path } = clause;
  if (cost.length > 0 || !(moment.isVoluntary || source.may)) return [];
  const context = { ...tree.holder.context, clause, part: 'cost' } as const;
  const word = wordsFor(SLOTS.cost, context).find(
    ({ slots }) => slots.length === 1 && slots[0]?.range,
  );
  const [slot] = word?.slots ?? [];
  if (!word || !slot?.range) return [];

  return [slot.range.usual, ...valuesFrom(slot.range.usual, slot.range, 1)].map((amount) => {
    const value = { word: word.id, [slot.name]: amount };
    const node = parseWord(value, { slot: SLOTS.cost, path, context }, (_, problem) => {
      throw new Error(problem);
    });
    return { path: [...path, 'cost'], value, change: `the cost “${phraseInWords(tree, node)}”` };
  });
}

function chanceEdits({ moment, chance, path }: ParsedClause): Edit[] {
  if (moment.isStanding || chance.length > 0) return [];
  const die = { word: 'die', sides: 6, least: 5 };
  return [
    { path: [...path, 'chance'], value: 'coin', change: 'a coin that must show heads' },
    { path: [...path, 'chance'], value: die, change: 'a die that must show 5 or 6' },
  ];
}

function edited(invention: Invention, { path, value }: Edit): unknown {
  type Holder = Record<string | number, unknown>;
  const copy = copyOf<unknown>(invention) as Holder;
  const holder = path.slice(0, -1).reduce((outer, key) => outer[key] as Holder, copy);
  holder[must(path.at(-1))] = value;
  return copy;
}
