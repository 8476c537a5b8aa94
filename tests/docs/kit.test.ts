import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createBot, createMatch } from '../../src/index.ts';
import { check, DUEL, edited, load } from '../check/support.ts';
import { filesIn, samplesIn } from './manual.ts';

const PAGE = readFileSync('docs/kit.md', 'utf8');
const EFFORT = 0.1;

/** A diff as the text before it and the text after it. */
function editOf(diff: string): [string, string] {
  const without = (mark: string) =>
    diff.replace(new RegExp(`^\\${mark}.*\\n`, 'gm'), '').replace(/^[-+ ]/gm, '');
  return [without('+'), without('-')];
}

test.each(filesIn(PAGE))('$name is a sound game, as it is printed', ({ text }) => {
  expect(check(text, EFFORT)).toMatchObject({ fault: null, advice: [] });
});

test('Pebbles is played and refused as the page says', () => {
  const game = load(filesIn(PAGE).find(({ name }) => name === 'pebbles.ts').text);
  const match = createMatch({ game });
  expect(createBot('hard', { game, seed: 1 }).choose(match.view(0))).toBe('take 2');
  for (const move of ['take 3', 'take 3', 'take 3']) match.play(move);
  expect(() => match.play('take 2')).toThrow('There are not so many left.');
});

test('the changes to Duel give a sound game with a snake and a spy, and then a lost card', () => {
  const [snake, spy, mistake, ...more] = samplesIn(PAGE, 'diff').map(editOf);
  expect(more).toEqual([]);
  const changed = edited(DUEL, snake, spy);
  expect(check(changed, EFFORT)).toMatchObject({ fault: null, advice: [] });

  const position = { seats: [{ hearts: 2, hand: ['fox'] }, { hand: ['snake'] }] };
  const match = createMatch({ game: load(changed), position });
  match.play('spy');
  expect(match.view(0)).toMatchObject({
    toMove: 0,
    seats: [{ hearts: 1 }, { hand: { cards: ['snake'] } }],
  });
  expect(check(edited(changed, mistake), EFFORT).fault.message).toContain('was lost');
});

test('every other sample is quoted from an example', () => {
  const unindented = (text: string) => text.replace(/^ +/gm, '');
  const examples = readdirSync('examples').map((name) => readFileSync(`examples/${name}`, 'utf8'));
  const whole = filesIn(PAGE).map(({ text }) => text);
  const excerpts = samplesIn(PAGE, 'ts').filter((sample) => !whole.includes(sample));
  expect(excerpts.length).toBeGreaterThan(5);
  for (const excerpt of excerpts) {
    expect(unindented(examples.join(''))).toContain(unindented(excerpt));
  }
});
