import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openSheets } from '../../src/collection/import/index.ts';
import { mergeToys } from '../../src/collection/merge.ts';
import { withRolledStats } from '../../src/collection/roll.ts';
import { createRandom } from '../../src/engine/random.ts';
import { headingsKey, recall } from '../../src/web/toys/import/remembered.ts';
import { readRememberedColumns } from '../../src/web/toys/import/shelf.ts';
import { withoutImport } from '../../src/web/toys/import/undo.ts';

describe('columns remembered in format 1', () => {
  const memory = readRememberedColumns(
    JSON.parse(readFileSync('tests/stored/browser/columns-1.json', 'utf8')),
  );
  const recallFor = async (text: string) =>
    recall((await openSheets(text))[0], new Map([[headingsKey(memory.headings), memory]]));

  test('are found for the same headings, in any order and any row', async () => {
    expect(await recallFor('Name,Ana\nspeed,Wer,Wumms\nfast,Newt,70')).toMatchObject({
      mapping: { name: 2, attack: 3, agility: null },
    });
  });

  test('are not used for other headings', async () => {
    expect(await recallFor('Wer,Wumms,Luck\nNewt,70,1')).toBeUndefined();
  });
});

describe('undoing an import', () => {
  const before = mergeToys([], [{ name: 'Newt', luck: 1 }, { name: 'Moss' }]).toys;
  const after = mergeToys(before, [{ name: 'Newt', luck: 2 }, { name: 'Toad' }]).toys;

  test('takes back what it added and changed, even with stats rolled since', () => {
    expect(withoutImport(after, before, after)).toEqual(before);
    const rolled = after.with(2, withRolledStats(after[2]!, createRandom(1, 'stats')));
    expect(withoutImport(rolled, before, after)).toEqual(before);
  });

  test('leaves what has been edited, added or deleted since', () => {
    const since = mergeToys(after.slice(1), [{ name: 'Toad', luck: 9 }, { name: 'Bell' }]).toys;
    expect(withoutImport(since, before, after)).toEqual(since);
  });
});
