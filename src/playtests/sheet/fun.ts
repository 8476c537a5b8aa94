import { numberIn, yesOrNo } from '../../collection/import/values.ts';
import { vocabulary } from '../../collection/names.ts';
import type { Fun } from '../playtest.ts';
import { dateIn } from './dates.ts';

/** The least share of full marks that counts as each: 4 and 3 out of 5, or 7 and 5 out of 10. */
const YES_FROM = 0.7;
const SO_SO_FROM = 0.5;

const wordIn = vocabulary<Fun>({
  yes: 'fun very very-fun great great-fun good lots loved-it brilliant awesome super',
  'so-so': `so-so ok okay meh fine alright all-right average middling medium maybe a-bit a-little
    kind-of kinda sort-of somewhat not-bad`,
  no: 'boring bad dull awful nah hated-it',
});

const FACES: readonly (readonly [Fun, RegExp])[] = [
  ['yes', /^(?:[😀😃😄😁😊🙂😍☺]|:-?[)D])/u],
  ['so-so', /^(?:[😐😑😕]|:-?[|/])/u],
  ['no', /^(?:[🙁☹😞😢😴👎]|:-?\()/u],
];

/** Makes a function that reads a column's answers. Its heading or its highest mark gives the scale. */
export function funReader(
  heading: string,
  column: readonly string[],
): (cell: string) => Fun | undefined {
  const fullMarks = fullMarksOf(heading, column);

  return (cell) => {
    const text = cell.slice(0, 60).trim();
    const share = shareIn(text, fullMarks);
    if (share === undefined) return /^[-+]?\d/.test(text) ? undefined : answerIn(text);
    if (!(share >= 0 && share <= 1)) return undefined;
    if (share >= YES_FROM) return 'yes';
    return share >= SO_SO_FROM ? 'so-so' : 'no';
  };
}

function fullMarksOf(heading: string, column: readonly string[]): number {
  const headed = Math.max(...(heading.slice(0, 100).match(/\d+/g) ?? []).map(Number));
  if (headed > 1) return headed;
  const marks = column.flatMap((cell) => numberIn(cell) ?? []).filter((mark) => mark <= 10);
  if (marks.includes(0) && marks.every((mark) => mark <= 1)) return 1;
  return marks.some((mark) => mark > 5) ? 10 : 5;
}

function shareIn(text: string, fullMarks: number): number | undefined {
  const stars = text.match(/[★⭐*]/gu)?.length;
  if (stars && !/[\p{L}\d]/u.test(text)) return stars / 5;

  const spelt = text.replace(/%$/, '/100').replace(/stars?$/i, '/5');
  const [, written = text, outOf] = /^([\d.,]+) *(?:\/|out of|of) *(\d+)$/i.exec(spelt) ?? [];
  const mark = numberIn(written);
  if (mark !== undefined) return mark / Number(outOf ?? fullMarks);

  // A spreadsheet turns 4/5 and 7/10 into dates.
  const [low = 0, high = 0] = dateIn(text)?.parts.toSorted((one, other) => one - other) ?? [];
  return high === 5 || high === 10 ? low / high : undefined;
}

function answerIn(text: string): Fun | undefined {
  const answer = FACES.find(([, face]) => face.test(text))?.[0] ?? wordIn(text);
  if (answer) return answer;
  const isYes = yesOrNo(text.replace(/!+$/, ''));
  if (isYes === undefined) return undefined;
  return isYes ? 'yes' : 'no';
}
