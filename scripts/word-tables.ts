import type { Game } from '../src/engine/game.ts';
import { GAMES } from '../src/games/catalogue.ts';
import { glossaryOf, type GlossaryEntry } from '../src/inventions/glossary.ts';
import { vocabularyOf } from '../src/inventions/inventive-game.ts';
import { shippedOf } from '../src/inventions/read.ts';
import { holderInWords, ruleInWords } from '../src/inventions/sentence.ts';
import { formatted, table } from './generated.ts';

export const WORDS_PAGE = 'docs/words.md';

const INTRODUCTION = `# Words for inventions

<!-- Made from the vocabularies in src/games by "npm run docs". -->

Each game's shipped [inventions](inventions.md), and every word that one can be made from. A word with no blanks is
written alone, and any other as \`{ word, … }\` with a field for each blank. \`homebrawl rules GAME --words\` prints the same.`;

/** The text of the page that lists every game's words. */
export function wordsPage(): Promise<string> {
  return formatted(WORDS_PAGE, [INTRODUCTION, ...GAMES.flatMap(sectionOf)].join('\n\n'));
}

function sectionOf(game: Game): string[] {
  const vocabulary = vocabularyOf(game);
  if (!vocabulary) return [];
  const shipped = shippedOf(vocabulary).map((invention) => [
    `\`${invention.id}\``,
    holderInWords(vocabulary, invention),
    ruleInWords(vocabulary, invention),
  ]);
  return [
    `## ${game.name}`,
    table(['Shipped', 'Holder', 'Rule'], shipped),
    ...glossaryOf(vocabulary).flatMap(({ title, use, entries }) => [
      `### ${game.name}: ${title.toLowerCase()}`,
      `These go in ${use}.`,
      entries.map(lineOf).join('\n'),
    ]),
  ];
}

/** A list, since a table would pad every row to the longest. */
function lineOf({ word, reads, blanks, notes }: GlossaryEntry): string {
  const takes = Object.entries(blanks).map(([name, taken]) => `\`${name}\`: ${taken}`);
  return `- **\`${word}\`** ${[`“${reads}”`, ...takes, ...notes].join('. ')}.`;
}
