import { numberIn, yesOrNo } from '../../collection/import/values.ts';
import { vocabulary } from '../../collection/names.ts';
import type { Fun } from '../playtest.ts';
import { dateIn } from './dates.ts';

/** The least share of full marks that counts as each: 4 and 3 out of 5, or 7 and 5 out of 10. */
const YES_FROM = 0.7;
const SO_SO_FROM = 0.5;

const wordIn = vocabulary<Fun>({
  yes: `fun very great good nice lots a-lot loads loved-it love-it liked-it brilliant awesome super
    amazing excellent fantastic high`,
  'so-so': `so-so ok okay meh fine alright all-right average middling medium maybe a-bit a-little
    kind-of kinda sort-of somewhat not-bad yes-and-no mixed ok-ish`,
  no: 'boring bad dull awful terrible rubbish nah hated-it low',
});

const FACES: readonly (readonly [Fun, RegExp])[] = [
  ['yes', /^(?:[😀😃😄😁😊🙂😍🤩🥳😂☺❤]|:-?[)D])/u],
  ['so-so', /^(?:[😐😑😕]|:-?[|/])/u],
  ['no', /^(?:[🙁☹😞😢😭😡😴🥱👎]|:-?\()/u],
];

/** "It was really good fun" is "good". */
const PADDING =
  /^(?:it was )?(?:(?:very|really|so much|so|quite|pretty|super|lots of) )?| fun\W*$/gi;
/** As in "5 - great" and "4 (Bo cried)". */
const COMMENT = /(?<=\d)(?: ?\(| ?[-–,:] ?(?=\p{L})|!).*/su;

/** A bare mark, whose scale its column gives. */
export function markIn(cell: string): number | undefined {
  return numberIn(cell.replace(COMMENT, ''));
}

/** Makes a function that reads a column's answers. Its heading or its highest mark gives the scale. */
export function funReader(
  heading: string,
  column: readonly string[],
): (cell: string) => Fun | undefined {
  const fullMarks = fullMarksOf(heading, column);

  return (cell) => {
    const text = cell.slice(0, 60).replace(COMMENT, '').trim();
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
  const marks = column.flatMap((cell) => markIn(cell) ?? []).filter((mark) => mark <= 10);
  if (marks.includes(0) && marks.every((mark) => mark <= 1)) return 1;
  return marks.some((mark) => mark > 5) ? 10 : 5;
}

function shareIn(text: string, fullMarks: number): number | undefined {
  const stars = text.match(/[★⭐*]/gu)?.length;
  if (stars && !/[\p{L}\d]/u.test(text)) return stars / 5;

  const spelt = text.replace(/%$/, '/100').replace(/(?:stars?|[★⭐*])$/iu, '/5');
  const [, written = text, outOf] = /^([\d.,]+) *(?:\/|out of|of) *(\d+)$/i.exec(spelt) ?? [];
  const mark = numberIn(written);
  if (mark !== undefined) return mark / Number(outOf ?? fullMarks);

  // A spreadsheet turns 4/5 and 7/10 into dates.
  const [low = 0, high = 0] = dateIn(text)?.parts.toSorted((one, other) => one - other) ?? [];
  return high === 5 || high === 10 ? low / high : undefined;
}

function answerIn(text: string): Fun | undefined {
  const answer =
    FACES.find(([, face]) => face.test(text))?.[0] ??
    wordIn(text) ??
    wordIn(text.replace(PADDING, ''));
  if (answer) return answer;
  const isYes = yesOrNo(text.replace(/!+$/, ''));
  if (isYes === undefined) return undefined;
  return isYes ? 'yes' : 'no';
}
