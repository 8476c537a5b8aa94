import {
  defineMappingTag,
  FAILSAFE_SCHEMA,
  loadAll,
  mergeTag,
  nullCoreTag,
  seqTag,
  strTag,
  YAMLException,
} from 'js-yaml';
import { refuse } from '../../engine/errors.ts';
import { checkDepth, DEEPEST_NESTING } from '../../engine/nesting.ts';
import { printable } from '../../engine/words.ts';
import { checkKeyCount } from '../limits.ts';
import { cellText } from './sheet.ts';
import { together, type Pair, type Tree } from './tree.ts';

/** Half of what JSON may have, since the parser needs more memory for each. */
const MOST_VALUES = 500_000;

/** A value that came by `<<`, and gives way to the mapping's own. */
class Inherited {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }
}

/** Keeps every value that a key is given, so that two toys under one name are both read. */
const mappingTag = defineMappingTag<Map<unknown, unknown[]>>('tag:yaml.org,2002:map', {
  create: () => new Map(),
  identify: () => false,
  has: (mapping, key) => mapping.has(key),
  keys: (mapping) => mapping.keys(),
  get: (mapping, key) => new Inherited(bare(mapping.get(key)?.at(-1))),
  addPair(mapping, key, value) {
    const values = mapping.get(key);
    if (!values || values[0] instanceof Inherited) mapping.set(key, [value]);
    else values.push(value);
    checkKeyCount(mapping.size);
    return '';
  },
});

/** Values stay text, so that a toy called 007 does not become 7. Any other tag is ignored. */
const SCHEMA = FAILSAFE_SCHEMA.withTags(
  nullCoreTag,
  mergeTag,
  mappingTag,
  [strTag, seqTag, mappingTag].map((tag) => ({ ...tag, tagName: '', matchByTagPrefix: true })),
);

export function parseYaml(source: string): Tree {
  // YAML forbids tabs as indents, and no-break spaces come with text copied from a page.
  const text = source
    .replaceAll('\u00a0', ' ')
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
  checkBeforeParsing(text);
  const documents = documentsIn(text).filter((document) => document !== null);
  return together(treesOf(documents));
}

function documentsIn(text: string): unknown[] {
  try {
    return loadAll(text, {
      schema: SCHEMA,
      json: true,
      maxDepth: 2 * DEEPEST_NESTING,
      maxTotalMergeKeys: MOST_VALUES,
    });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason.includes('maxDepth')) checkDepth(Infinity);
    if (error.reason.includes('maxTotalMergeKeys')) checkValueCount(Infinity);
    const place = error.mark ? ` at line ${error.mark.line + 1}` : '';
    const cause = printable(error.reason).slice(0, 160);
    return refuse('bad-file', `This YAML cannot be read: ${cause}${place}.`);
  }
}

/** The parser lists every key and value before it builds any, so their marks are counted first. */
function checkBeforeParsing(text: string): void {
  const countOf = (mark: RegExp): number => {
    let count = 0;
    while (count <= MOST_VALUES && mark.test(text)) count++;
    return count;
  };
  // A pair in braces has both a colon and a comma.
  const pairs = Math.max(countOf(/,/g), countOf(/[:?](?=[\s"'])/g));
  checkValueCount(pairs + countOf(/[[{]|-(?=\s)/g));
  checkValueCount(countOf(/\n\n?/g));
}

function checkValueCount(values: number, lead = 'This YAML has'): void {
  if (values <= MOST_VALUES) return;
  refuse(
    'too-large',
    `${lead} more than 500,000 values or lines. Copy out the part that you need.`,
  );
}

/** Counts as it goes, because aliases let a small file stand for an endless tree. */
function treesOf(documents: readonly unknown[]): Tree[] {
  let size = 0;
  const grow = (value: unknown, depth: number): Tree => {
    checkValueCount(++size, 'With its aliases written out, this YAML has');
    if (!Array.isArray(value) && !(value instanceof Map)) return { type: 'leaf', value };
    checkDepth(depth);
    if (Array.isArray(value)) {
      return { type: 'list', members: value.map((member) => grow(member, depth + 1)) };
    }
    const pairs: Pair[] = [];
    for (const [key, members] of value as Map<unknown, unknown[]>) {
      for (const member of members) pairs.push([cellText(key), grow(bare(member), depth + 1)]);
    }
    return { type: 'branch', pairs };
  };
  return documents.map((document) => grow(document, 1));
}

function bare(value: unknown): unknown {
  return value instanceof Inherited ? value.value : value;
}
