import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/catalogue.ts';
import { DIGEST_LENGTH, digestOf, endingOf, fileOf, PARTS, stepsOf } from './digests.ts';

/** The first part of a stored game that is no longer as it was, in words; or null. */
function differenceIn(game, stored) {
  let last;
  for (const { referee, seq, parts } of stepsOf(game, stored)) {
    const changed = parts.findIndex(
      (part, place) => !stored.steps[seq].startsWith(digestOf(part), place * DIGEST_LENGTH),
    );
    if (changed >= 0) {
      const step = seq === 0 ? 'the set-up' : `move ${seq} (${stored.moves[seq - 1]})`;
      const now = JSON.stringify(parts[changed]).slice(0, 2000);
      return `${game.name}, seed ${stored.request.seed}, after ${step}: a change in the ${PARTS[changed]}, now ${now}`;
    }
    last = referee;
  }
  if (endingOf(last) === stored.ending) return null;
  return `${game.name}, seed ${stored.request.seed}: a change in the record or the folded log`;
}

describe.each(GAMES)('$id', (game) => {
  const playthroughs = JSON.parse(readFileSync(fileOf(game), 'utf8'));

  test('plays its stored games exactly as it did', () => {
    for (const stored of playthroughs) expect(differenceIn(game, stored)).toBeNull();
  });

  test('a planted change is named, with its step', () => {
    const changed = { ...game, prompt: () => 'Go.' };
    expect(differenceIn(changed, playthroughs[0])).toMatch(/the set-up: a change in the prompts/);
  });
});
