import { HomebrawlError } from '../../engine/errors.ts';
import { checkExtent } from '../../engine/invention-shape.ts';
import type { Invention } from '../../engine/invention.ts';
import type { Dictionary } from '../dictionary.ts';
import { hasWordFor } from '../grammar.ts';
import type { Parsed } from '../parse.ts';
import type { Node, Path } from '../phrases.ts';
import { limitMenu, mayMenu, mendedAt, whenMenu } from './clause-menus.ts';
import { fieldsOf } from './filling.ts';
import { byHeading, questionAt } from './headings.ts';
import { mend } from './mend.ts';
import type { Addition, Choice, Menu } from './menu.ts';
import { isSame, placeAt, withValueAt, type Place } from './paths.ts';
import { wordChoices } from './word-choices.ts';

/** `path` is a tile's or an addition's. A holder names whichever of `builtIn` it would replace. */
export function menuAt(parsed: Parsed, path: Path, builtIn: readonly Invention[] = []): Menu {
  const { choices, without, ...menu } =
    path[0] === 'holder'
      ? holderMenu(parsed, placeAt(parsed, path), builtIn)
      : clauseMenu(parsed, path);
  return {
    ...menu,
    choices: choices.filter(({ result }) => isWithinLimits(result)).toSorted(byHeading),
    ...(without && isWithinLimits(without) && { without }),
  };
}

function clauseMenu(parsed: Parsed, path: Path): Menu {
  const [, index, part] = path;
  if (part === 'when') return whenMenu(parsed, Number(index));
  if (part === 'marked') return whenMenu(parsed, Number(index), [true]);
  if (part === 'may') return mayMenu(parsed, Number(index));
  if (part === 'limit') return limitMenu(parsed, Number(index));
  return placeMenu(parsed, placeAt(parsed, path));
}

function isWithinLimits(invention: Invention): boolean {
  try {
    checkExtent({ ...invention }, 'the invention');
    return true;
  } catch (error) {
    if (error instanceof HomebrawlError) return false;
    throw error;
  }
}

/** Another holder may have other moments and words. */
function holderMenu(parsed: Parsed, place: Place, builtIn: readonly Invention[]): Menu {
  const { dictionary } = place.context;
  const menu = placeMenu(parsed, place);
  const choices = menu.choices.map(({ label, result, ...choice }) => ({
    ...choice,
    label: label + noteOn(dictionary, result, builtIn),
    result: mend(dictionary, result),
  }));
  return { ...menu, choices };
}

function noteOn(
  dictionary: Dictionary,
  { holder }: Invention,
  builtIn: readonly Invention[],
): string {
  if (holder === 'table') return ': a rule for everybody';
  const word = dictionary.words.get('holder')?.find(({ id }) => id === fieldsOf(holder).word);
  const replaced = word?.place && builtIn.find((own) => isSame(own.holder, holder));
  return replaced ? ` (${replaced.name})` : '';
}

function placeMenu(parsed: Parsed, place: Place): Menu {
  const { slot, path, node } = place;
  const value = node?.type === 'value' ? node.value : undefined;
  const plain = (label: string, to: string | number): Choice => ({
    label,
    heading: '',
    isCurrent: to === value,
    result: withValueAt(parsed.source, path, to),
  });
  const question = questionAt(place);
  if (slot.choices) {
    return { question, choices: Object.entries(slot.choices).map(([id, say]) => plain(say, id)) };
  }

  const { range } = slot;
  const choices = wordChoices(parsed, place);
  if (range && typeof value === 'number') {
    const turnedTo = (to: number): Invention => withValueAt(parsed.source, path, to);
    return { question, choices, dial: { value, range, turnedTo } };
  }
  const narrowing = node && narrowingOf(node);
  return {
    question,
    choices: range ? [plain('a plain number', range.usual), ...choices] : choices,
    ...(narrowing && { narrowing }),
    ...(isOptional(parsed, place) && { without: mendedAt(parsed, path, undefined) }),
  };
}

/** For a group, or for a pick from one. */
function narrowingOf(node: Node): Addition | undefined {
  if (node.type !== 'word') return undefined;
  const inner = node.children.at(-1);
  if (inner?.type !== 'list') return node.word.pick && inner ? narrowingOf(inner) : undefined;

  const { slot, path, context, members } = inner;
  if (members.length === slot.most || !hasWordFor(slot, context)) return undefined;
  return { label: 'Only some of them', path: [...path, members.length] };
}

function isOptional({ clauses }: Parsed, { slot, path, context, node }: Place): boolean {
  if (!node || context.part === 'holder') return false;
  if (context.within.length > 0) return slot.most !== undefined;
  return context.part !== 'do' || clauses[Number(path[1])]?.do.length !== 1;
}
