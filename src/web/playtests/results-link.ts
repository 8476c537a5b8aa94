import { refuse } from '../../engine/errors.ts';
import { allGames } from '../../games/catalogue.ts';
import type { Playtest } from '../../playtests/playtest.ts';
import type { Reading } from '../../playtests/reading.ts';
import { readResults, resultsText } from '../../playtests/results-file.ts';
import { bytesOfLink, LONGEST_SHARED_LINK, packedLink } from '../house-rules/rules-link.ts';

const LARGEST_UNPACKED_BYTES = 100_000;

/** Undefined if there are too many for a link that messages would leave whole. */
export function resultsRoute(playtests: readonly Playtest[]): string | undefined {
  const bytes = new TextEncoder().encode(resultsText(playtests));
  const link = bytes.length > LARGEST_UNPACKED_BYTES ? undefined : packedLink(bytes);
  return link && link.length <= LONGEST_SHARED_LINK ? `/results/${link}` : undefined;
}

export function resultsFromLink(link: string): Reading {
  return readResults(textOf(link), { games: allGames() });
}

function textOf(link: string): string {
  try {
    return new TextDecoder().decode(bytesOfLink(link, LARGEST_UNPACKED_BYTES));
  } catch {
    return refuse('bad-file', 'The results in this link are damaged or cut off. Ask for a file.');
  }
}
