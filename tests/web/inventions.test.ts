import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { withInventions } from '../../src/engine/invention.ts';
import { resolveRules } from '../../src/engine/rules.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { rulesFromLink, rulesToLink } from '../../src/web/house-rules/rules-link.ts';
import { rulesName } from '../../src/web/house-rules/rules-text.ts';
import { sameRules } from '../../src/web/house-rules/same-rules.ts';

const triad = findGame('triad');
const plain = resolveRules(triad);
const invented = resolveRules(triad, undefined, {}, triad.inventing!.shipped);

test('a link holds inventions whole, and is short enough for a QR code', () => {
  const link = rulesToLink(triad, invented, 'Ours');
  expect(rulesFromLink(triad, link)).toEqual({ rules: invented, name: 'Ours' });
  expect(link).toMatch(/^[\w.-]{1,800}$/);
});

test('a link that is cut off, or unpacks to too much, is refused', () => {
  const cut = rulesToLink(triad, invented).slice(0, 200);
  expect(() => rulesFromLink(triad, cut)).toThrow('damaged or cut off');
  const swollen = Buffer.from(deflateSync(new Uint8Array(2_000_000).fill(32)));
  expect(() => rulesFromLink(triad, `.${swollen.toString('base64url')}`)).toThrow('too large');
});

test('rules differ, and are named, by their inventions and who has them', () => {
  const [reverse] = triad.inventing!.shipped;
  const forAll = withInventions(plain, [reverse]);
  const forOne = withInventions(plain, [{ ...reverse, heldBy: [{ seat: 1 }] }]);
  expect([plain, forOne].map((other) => sameRules(triad, forAll, other))).toEqual([false, false]);
  expect(sameRules(triad, forAll, structuredClone(forAll))).toBe(true);
  expect(rulesName(triad, forOne)).toBe(`${triad.presets[0].name}, with Reverse (Player 2)`);
});
