import { folded } from '../../collection/names.ts';
import { isSlipFor } from './slips.ts';

const LANGUAGES = ['en', 'de', 'es', 'fr', 'it', 'nl', 'pt'];
const SHORTEST_NAME = 3;
const SHORTEST_MISSPELT = 5;

let monthsByName: Map<string, number> | undefined;

function namedMonths(): Map<string, number> {
  const formats = LANGUAGES.flatMap((language) =>
    (['long', 'short'] as const).map(
      (month) => new Intl.DateTimeFormat(language, { month, timeZone: 'UTC' }),
    ),
  );
  const months = new Map<string, number>();
  for (let month = 1; month <= 12; month++) {
    for (const format of formats)
      months.set(folded(format.format(Date.UTC(2000, month - 1))), month);
  }
  return months;
}

function monthCalled(word: string): number | undefined {
  monthsByName ??= namedMonths();
  const entries = [...monthsByName];
  const begun = entries.filter(([name]) => name.startsWith(word));
  const isMisspelt = begun.length === 0 && word.length >= SHORTEST_MISSPELT;
  const like = isMisspelt ? entries.filter(([name]) => isSlipFor(word, name)) : begun;
  const months = new Set(like.map(([, month]) => month));
  return months.size === 1 ? [...months][0] : undefined;
}

/** From 1 to 12. The last one counts, since a weekday comes first and "mar" is also Tuesday. */
export function monthIn(text: string): number | undefined {
  // "4 out of five" is a mark, though "out" is October in Portuguese.
  const words = text.replace('out of', '').match(/[\p{L}\p{M}]+/gu) ?? [];
  return words
    .filter(({ length }) => length >= SHORTEST_NAME)
    .map((word) => monthCalled(folded(word)))
    .findLast(Boolean);
}
