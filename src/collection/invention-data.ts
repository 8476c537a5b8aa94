import { refuse } from '../engine/errors.ts';
import { own } from '../engine/input.ts';
import { quote } from '../engine/words.ts';
import type { Tree } from './import/tree.ts';

const TEXT_FIELDS = ['id', 'name', 'flavour', 'icon', 'toy'];
const SWITCH_FIELDS = ['may', 'marked'];
const SWITCHES = { true: true, yes: true, on: true, false: false, no: false, off: false };

/** Parsed JSON or YAML as data for an invention. YAML's values are all text until their field is known. */
export function inventionDataOf(tree: Tree, field = ''): unknown {
  if (tree.type === 'leaf') return valueOf(tree.value, field);
  if (tree.type === 'list') return tree.members.map((member) => inventionDataOf(member, field));

  const fields = new Map<string, unknown>();
  for (const [key, value] of tree.pairs) {
    if (fields.has(key)) {
      refuse('bad-invention', `${quote(key)} is given twice in one place. Put several in a list.`);
    }
    fields.set(key, inventionDataOf(value, key));
  }
  // A field that was left blank is one that was left out.
  return Object.fromEntries([...fields].filter(([, value]) => value !== null));
}

function valueOf(value: unknown, field: string): unknown {
  if (TEXT_FIELDS.includes(field)) return typeof value === 'number' ? String(value) : value;
  if (typeof value !== 'string') return value;
  if (SWITCH_FIELDS.includes(field)) return own(SWITCHES, value.trim().toLowerCase()) ?? value;
  return /^\s*[-+]?\d+(?:\.0+)?\s*$/.test(value) ? Number(value) : value;
}
