import { emptyStorage, toysHere } from './support/profiles.ts';
import { beforeEach, describe, expect, test } from 'vitest';
import { resolveRules } from '../../src/engine/rules.ts';
import { inventionsIn } from '../../src/engine/invention.ts';
import { startGame } from '../../src/engine/start.ts';
import { findGame } from '../../src/games/catalogue.ts';
import { gamesWithPowers } from '../../src/web/inventions/power-games.ts';
import { inventionsFor, inventionShelf } from '../../src/web/storage/inventions.ts';
import { collectionShelf } from '../../src/web/storage/toys/shelves.ts';
import { readToyBox, withCurrentToys } from '../../src/web/toys/setup/current.ts';
import { sidesWith } from '../../src/web/setup/own-sides.ts';
import { givePower, powerKey, takePower } from '../../src/web/workshop/powers.ts';
import { shelve, unshelve } from '../../src/web/workshop/shelving.ts';
import { blankFor } from '../../src/web/workshop/starts.ts';
import { termsFor } from '../../src/web/workshop/trying/terms.ts';
import { STARTER_CHARACTERS } from '../../src/collection/starter.ts';

const triad = findGame('triad');
const [STUBBORN] = triad.inventing.read(['stubborn']);
const named = (name, more = {}) => ({ ...STUBBORN, name, ...more });
const listed = async () => inventionsFor(triad, await inventionShelf.all());
const ids = async () => (await listed()).map(({ invention }) => invention.id).toSorted();

beforeEach(emptyStorage);

describe('the shelf', () => {
  test('makes ids from names, and never gives one twice', async () => {
    await shelve(triad, named('Dad’s Boot'));
    await shelve(triad, named('DAD’S BOOT!'));
    await shelve(triad, named('Stubborn'));
    await shelve(triad, named('恐竜'));
    expect(await ids()).toEqual(['dad-s-boot', 'dad-s-boot-2', 'invention-805368', 'stubborn-2']);
  });

  test('replaces what was opened, and keeps both if another tab has changed it', async () => {
    await shelve(triad, named('Mule'));
    const [opened] = await listed();
    expect(await shelve(triad, named('Ox'), opened)).toBe('Ox is saved.');
    expect(await listed()).toMatchObject([{ key: opened.key, invention: { id: 'ox' } }]);
    expect(await shelve(triad, named('Yak'), opened)).toMatch(/both are kept/);
    expect(await ids()).toEqual(['ox', 'yak']);
  });

  test('brings a deleted one back once', async () => {
    await shelve(triad, named('Mule'));
    const undo = await unshelve((await listed())[0].key);
    expect(await ids()).toEqual([]);
    await undo();
    await undo();
    expect(await ids()).toEqual(['mule']);
  });
});

describe('a toy’s power', () => {
  const TOYS = STARTER_CHARACTERS.map((toy, place) => {
    return { ...toy, id: `toy-${place}`, name: `Toy ${place}` };
  }).slice(0, 12);
  const address = { collection: 'ana', toy: 'toy-0' };
  const powers = async () => (await toysHere())[0].toy.powers?.map(({ name }) => name);
  beforeEach(() =>
    collectionShelf.put('ana', { format: 1, name: 'Ana', startedAt: 1, toys: TOYS }),
  );

  test('is changed in its place, taken away and brought back', async () => {
    await givePower(triad, address, named('Mule'));
    await givePower(triad, address, named('Ox'));
    const [invention] = (await toysHere())[0].toy.powers;
    await givePower(triad, address, named('Yak'), { key: powerKey(invention), invention });
    expect(await powers()).toEqual(['Yak', 'Ox']);
    const undo = await takePower(triad, address, 'power.triad.yak');
    expect(await powers()).toEqual(['Ox']);
    await undo();
    expect(await powers()).toEqual(['Ox', 'Yak']);
  });

  test('is refused past the sixth, and nothing is lost', async () => {
    for (const name of 'ABCDEF') await givePower(triad, address, named(name));
    await expect(givePower(triad, address, named('G'))).rejects.toThrow('more than 6 powers');
    expect(await powers()).toHaveLength(6);
  });

  test('joins a rematch of a game that began without it', async () => {
    const rules = resolveRules(triad);
    const before = sidesWith(triad, rules, TOYS);
    await givePower(triad, address, named('Mule'));
    const seats = withCurrentToys(await readToyBox(), triad, rules, before);
    expect(inventionsIn(startGame(triad, { rules, seats }).view(0).rules)).toMatchObject([
      { name: 'Mule', heldBy: [{ toy: 'toy-0' }] },
    ]);
  });

  test.each(gamesWithPowers('character').map((game) => [game.id, game]))(
    'is tried on that very toy in %s',
    (_, game) => {
      const bearer = { address, name: 'Toy 0', toy: TOYS[0] };
      const power = { ...blankFor({ game, bearer }), name: 'Idea' };
      const { invention, ...terms } = termsFor(game, resolveRules(game), power, bearer);
      expect(invention.heldBy).toEqual([{ seat: 0, toy: 'toy-0', name: 'Toy 0' }]);
      const referee = startGame(game, { ...terms, inventions: [invention] });
      expect(JSON.stringify(referee.terms.seats[0])).toContain('"toy-0"');
    },
  );
});
