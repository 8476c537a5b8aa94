import { checkToyCount } from '../limits.ts';
import { folded } from '../names.ts';
import { DETAIL_WORD, fieldOf, isFigure, looseFieldsOf, type Field } from './headings.ts';
import { arePowers } from './powers.ts';
import { cellText } from './sheet.ts';
import { childrenOf, type Branch, type List, type Pair, type Tree } from './tree.ts';
import { kindIn, knownElement } from './values.ts';

/** What the groups round a toy say about it, for when it does not say so itself. */
export type Context = Readonly<Partial<Record<'name' | 'element' | 'kind', string>>>;

export interface Entry {
  readonly tree: Tree;
  readonly context: Context;
}

const LIST_KEY =
  /^(?:toys|characters|cards|figures|skylanders|items|members|data|collection|results|records|entries|rows|list|groups)$/i;
/** In lower case only, so that a toy may still be keyed as "Meta". */
const ASIDE_KEY =
  /^[_$.][a-z]|^(?:meta|metadata|info|about|owner|author|settings|config|defaults|schema|source|links|pagination|tags|notes)$/;
/** Lists that a catalogue keeps beside its toys, for them to refer to. */
const LOOKUP_KEY =
  /^(?:editions|types|kinds|elements|categories|series|sets|waves|games|rarities|variants|owners|players|users|abilities|moves)$/i;

export interface Found {
  readonly entries: readonly Entry[];
  /** The keys of whatever stood among the toys and was not taken for any. */
  readonly passedOver: readonly string[];
}

/** Finds the toys in JSON or YAML, however they are wrapped, keyed or grouped. */
export function entriesIn(root: Tree): Found {
  const entries: Entry[] = [];
  const passedOver = new Set<string>();

  const add = (tree: Tree, context: Context): void => {
    checkToyCount(entries.push({ tree, context }));
  };

  const searchList = (list: List, context: Context): void => {
    for (const member of list.members) {
      if (member.type === 'list') searchList(member, context);
      else if (member.type === 'branch' && isGroup(member)) searchGroup(member, context);
      else add(member, context);
    }
  };

  const searchGroup = (group: Branch, outer: Context): void => {
    const context = { ...outer, ...contextOf(group) };
    const parts = toyParts(group);
    const taken = new Set(parts);
    for (const pair of group.pairs) {
      if (!taken.has(pair) && couldBeMissed(pair)) passedOver.add(pair[0]);
    }
    const hasList = parts.some(([key, value]) => value.type === 'list' && LIST_KEY.test(key));

    for (const [key, value] of parts) {
      const inner = { ...context, ...contextOfKey(key, parts.length > 1) };
      if (value.type === 'list') searchList(value, inner);
      else if (value.type !== 'branch') continue;
      else if (isGroup(value)) searchGroup(value, inner);
      else if (!hasList || isPlainlyToy(value)) add(value, { ...context, name: key });
      else passedOver.add(key);
    }
  };

  if (root.type === 'list') searchList(root, {});
  else if (root.type === 'branch' && isGroup(root, true)) searchGroup(root, {});
  else if (root.type === 'branch') {
    const names = namesIn(root);
    if (names) searchList(names, {});
    else add(root, {});
  }
  return { entries, passedOver: [...passedOver] };
}

/** `{ "myToys": ["Teddy", "Rex"] }`: one list, and nothing that a toy itself would have. */
function namesIn(root: Branch): List | undefined {
  const [list, another] = childrenOf(root).filter((child) => child.type === 'list');
  return another || fieldsOf(root).length > 0 ? undefined : list;
}

/** The parts of a group that hold toys: not its empty shelves, nor its lists of editions. */
function toyParts(group: Branch): Pair[] {
  const parts = group.pairs.filter(([key, value]) => holdsToys(key, value));
  const isBare = ([, value]: Pair): boolean => childrenOf(value).length === 0;
  const shelves = parts.filter(
    ([, value]) => value.type === 'list' || (value.type === 'branch' && isGroup(value)),
  );
  if (shelves.length === 0) return parts;

  const used = keysOfMembers(shelves);
  const lookups = new Set(shelves.filter((shelf) => isLookup(shelf, used)));
  const hasOthers = shelves.some((shelf) => !lookups.has(shelf) && !isBare(shelf));
  return parts.filter(
    (part) => !(hasOthers && lookups.has(part)) && !(part[1].type === 'branch' && isBare(part)),
  );
}

/** The keys that the first thing on each shelf has, such as `edition`. */
function keysOfMembers(shelves: readonly Pair[]): Set<string> {
  const keys = shelves.flatMap(([, shelf]) => {
    const [member] = childrenOf(shelf);
    return member?.type === 'branch' ? member.pairs.map(([key]) => key) : [];
  });
  return new Set(keys.map((key) => folded(key).replace(/ids?$/, '')));
}

function isLookup([key, shelf]: Pair, used: ReadonlySet<string>): boolean {
  if (LIST_KEY.test(key) || knownElement(key)) return false;
  const word = folded(key);
  const spellings = [word, word.replace(/s$/, ''), word.replace(/ies$/, 'y')];
  const isReferredTo = spellings.some((one) => used.has(one) && !isOwnKey(one, shelf));
  if (!LOOKUP_KEY.test(key) && !isReferredTo) return false;
  return childrenOf(shelf).every(
    (member) => member.type === 'leaf' || (member.type === 'branch' && isLabel(member, word)),
  );
}

/** In `"ponies": [{ "pony": "Dot" }]`, the list is not one that others refer to. */
function isOwnKey(word: string, shelf: Tree): boolean {
  const [member] = childrenOf(shelf);
  return member?.type === 'branch' && member.pairs.some(([key]) => folded(key) === word);
}

function isLabel(branch: Branch, listName: string): boolean {
  if (isGroup(branch)) return false;
  return /^(?:elements|moves|abilities)$/.test(listName)
    ? !hasFigures(branch)
    : !isPlainlyToy(branch);
}

/** Not a title or a version number, but something that a person may have meant as toys. */
function couldBeMissed([key, value]: Pair): boolean {
  if (ASIDE_KEY.test(key)) return false;
  return value.type === 'leaf'
    ? value.value === null
    : value.type === 'branch' || value.members.length > 0;
}

/** A list of bare names counts only under a key that promises toys. */
function holdsToys(key: string, value: Tree): boolean {
  if (value.type === 'leaf') return false;
  if (ASIDE_KEY.test(key) || arePowers([key, value])) return false;
  if (value.type === 'branch') return !(LIST_KEY.test(key) && value.pairs.length === 0);
  const promised = LIST_KEY.test(key) || knownElement(key) !== undefined;
  return promised || value.members.some((member) => member.type !== 'leaf');
}

/** A toy may have lists of its own, such as its moves; a group may have a name and an element. */
function isGroup(branch: Branch, isRoot = false): boolean {
  const parts = branch.pairs.filter(
    ([key, value]) => !isDetail(key, value) && holdsToys(key, value),
  );
  if (parts.length === 0 || fieldsOf(branch).some(isFigure)) return false;
  if (fieldsOf(branch).length === 0) return true;
  return parts.some(([key, value]) => {
    if (LIST_KEY.test(key)) return childrenOf(value).some((child) => child.type === 'branch');
    if (isRoot && value.type === 'list') return true;
    return childrenOf(value).some(hasPlainToy);
  });
}

function isDetail(key: string, value: Tree): boolean {
  return DETAIL_WORD.test(key) && childrenOf(value).every((child) => child.type === 'leaf');
}

/** The fields that an object gives itself, or in a sub-object such as `stats`. */
function fieldsOf(branch: Branch): Field[] {
  return branch.pairs.flatMap(([key, value]) => {
    if (value.type === 'branch' && DETAIL_WORD.test(key)) return fieldsOf(value);
    if (value.type !== 'leaf') return [];
    const field = fieldOf(key) ?? looseFieldsOf(key).find((loose) => loose === 'name');
    return field && field !== 'owned' ? [field] : [];
  });
}

function hasFigures(branch: Branch): boolean {
  return fieldsOf(branch).filter(isFigure).length > 1;
}

function isPlainlyToy(branch: Branch): boolean {
  return hasFigures(branch) || fieldsOf(branch).includes('element');
}

function hasPlainToy(tree: Tree): boolean {
  return (tree.type === 'branch' && isPlainlyToy(tree)) || childrenOf(tree).some(hasPlainToy);
}

/** `{ "element": "Fire", "toys": […] }`, or a group whose name is an element. */
function contextOf(group: Branch): Context {
  for (const [key, value] of group.pairs) {
    const text = value.type === 'leaf' ? cellText(value.value) : '';
    const field = fieldOf(key);
    if (text && (field === 'element' || (field === 'name' && knownElement(text)))) {
      return { element: text };
    }
  }
  return {};
}

/** "items" is also a common name for any list, so it is a kind only beside another group. */
function contextOfKey(key: string, hasSiblings: boolean): Context {
  if (knownElement(key)) return { element: key };
  if (/^(?:giants|swappers)$/i.test(key)) return { kind: key };
  return hasSiblings && /items$/i.test(key) ? { kind: kindIn(key) ?? 'item' } : {};
}
