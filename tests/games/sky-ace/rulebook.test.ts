import { expect, test } from 'vitest';
import { resolveRules } from '../../../src/engine/rules.ts';
import { skyAce } from '../../../src/games/sky-ace/rules/index.ts';

const entries = skyAce.rulebook(resolveRules(skyAce)).flatMap((chapter) => chapter.entries);

test.each([
  'in teams',
  'starts with 6 life',
  'equally high',
  'not a Joker fits anywhere',
  'No running away',
  'Pass:',
  "pushed hero's new card",
  'at least one hit',
  'no life left',
  'chooses which to discard',
  'empty deck',
  'no discards either',
  'share a draw',
])('the rule about "%s" is marked as ours', (words) => {
  const found = entries.filter((entry) => entry.kind === 'text' && entry.text.includes(words));
  expect(found).toMatchObject([{ ours: true }]);
});
