import { photoOf, playOn, Profile, restoreText, toysHere } from './support/profiles.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startGame } from '../../src/engine/start.ts';
import { triad } from '../../src/games/triad/rules/index.ts';
import { gameFileText, openGameFile } from '../../src/web/play/game-file.ts';
import { saveNewGame } from '../../src/web/setup/new-game.ts';
import { backupText } from '../../src/web/storage/backup/file.ts';
import { savedGames } from '../../src/web/storage/saved-games.ts';
import { collectionShelf } from '../../src/web/storage/toys/shelves.ts';
import { saveToy, startCollection } from '../../src/web/toys/changes.ts';

// The test keeps its own family tree of every state that a toy or a game has been in. A profile
// must hold exactly the states that it has met and that no other state it has met follows from.

const NAMES = ['Newt', 'Toad', '龍', '虎'];
const CHANGES = ['add', 'rename', 'photo', 'unphoto', 'begin', 'play', 'play', 'play'];
const JOURNEYS = ['send', 'send', 'send', 'old backup', 'file'];
const number = fc.nat(11);
const steps = fc.array(
  fc.record({
    act: fc.constantFrom(...CHANGES, ...JOURNEYS),
    on: fc.nat(2),
    pick: number,
    choice: number,
  }),
  { minLength: 25, maxLength: 45 },
);

const gameState = ({ record }) =>
  [record.seats[0].name, ...record.moves.map(({ move }) => move)].join('/');
const toyState = ({ toy, image }) => `${toy.attack} ${toy.name} ${image}`;

async function statesHere() {
  const games = [...(await savedGames.all()).values()].map(gameState);
  return [...games, ...(await toysHere()).map(toyState)].toSorted();
}

async function run(history) {
  const profiles = [new Profile(), new Profile(), new Profile()];
  const met = profiles.map(() => new Set<string>());
  const parents = new Map<string, string>();
  const backups: { text: string; states: string[] }[] = [];
  let serial = 0;

  const latestOf = (states: Set<string>) => {
    const superseded = new Set([...states].map((state) => parents.get(state)));
    return [...states].filter((state) => !superseded.has(state)).toSorted();
  };
  const meet = (on: number, state: string | undefined) => {
    for (; state !== undefined; state = parents.get(state)) met[on].add(state);
  };
  const backUp = async (on: number) => {
    backups.push({ text: await profiles[on].use(backupText), states: [...met[on]] });
    return backups.at(-1)!;
  };
  const restore = (on: number, { text, states }) => {
    for (const state of states) meet(on, state);
    return profiles[on].use(() => restoreText(text));
  };

  /** Gives the state before and the state after. */
  const change = async ({ act, pick, choice }) => {
    const name = NAMES[choice % NAMES.length];
    if (act === 'begin') {
      // One seed, so that different games share a deal.
      const seats = [{ name: `Game ${++serial}` }, { name: 'Bo' }];
      const id = await saveNewGame(startGame(triad, { seats, seed: 1 }));
      return [undefined, gameState((await savedGames.get(id))!)];
    }
    if (act === 'play') {
      const games = [...(await savedGames.all())];
      const [id, saved] =
        games.toSorted(([, a], [, b]) => gameState(a).localeCompare(gameState(b)))[
          pick % games.length
        ] ?? [];
      if (!saved || saved.record.result) return [];
      // No two branches take the same move, which would make one state of two.
      const taken = [...parents.values()].filter((parent) => parent === gameState(saved)).length;
      return [gameState(saved), gameState(await playOn(id, taken))];
    }
    if (act === 'add') {
      const [home = await startCollection('Ana')] = (await collectionShelf.all()).keys();
      const toy = { id: '', name, kind: 'character', attack: ++serial } as const;
      const image = pick % 2 ? photoOf(`${serial}`) : undefined;
      await saveToy(home, toy, image);
      return [undefined, toyState({ toy, image })];
    }
    const toys = await toysHere();
    const before = toys[pick % toys.length];
    if (!before) return [];
    const toy = { ...before.toy, attack: ++serial, ...(act === 'rename' && { name }) };
    const image = { rename: before.image, photo: photoOf(`${serial}`) }[act];
    await saveToy(before.home, toy, image, before);
    return [toyState(before), toyState({ toy, image })];
  };

  for (const step of history) {
    const { act, on, pick } = step;
    const other = (on + 1 + (pick % 2)) % 3;
    if (act === 'send') await restore(on, await backUp(other));
    else if (act === 'old backup')
      await restore(on, backups[pick % backups.length] ?? (await backUp(on)));
    else if (act === 'file') {
      for (const [id, saved] of await profiles[other].use(() => savedGames.all())) {
        await profiles[on].use(() => openGameFile(new Blob([gameFileText(id, saved)])));
        meet(on, gameState(saved));
      }
    } else {
      const [before, after] = await profiles[on].use(() => change(step));
      if (before !== undefined) parents.set(after!, before);
      meet(on, after);
    }
    expect(await profiles[on].use(statesHere)).toEqual(latestOf(met[on]));
  }

  for (const on of [1, 2, 0, 1]) await restore(on, await backUp((on + 2) % 3));
  const everything = latestOf(new Set(met.flatMap((states) => [...states])));
  for (const profile of profiles) {
    expect(await profile.use(statesHere)).toEqual(everything);
    expect((await profile.use(() => collectionShelf.all())).size).toBeLessThan(2);
  }
}

test('games and toys go among three profiles, played and edited, with none lost or doubled', () => {
  const numRuns = Number(process.env.RUNS ?? 10);
  return fc.assert(fc.asyncProperty(steps, run), { seed: 11, numRuns, endOnFailure: true });
});
