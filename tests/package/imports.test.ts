import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../cli/command.ts';

const TSX = join(ROOT, 'node_modules/tsx/dist/cli.mjs');

function check(modules: Record<string, string>) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(modules)) {
    const path = join(cwd, 'src', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const args = [TSX, join(ROOT, 'scripts/check-imports.ts')];
  return spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
}

/** A module, what it imports, and the rule that this breaks, if any. */
const IMPORTS = [
  ['engine/types-only.ts', 'type:bots/base.ts', 'engine-imports-only-earlier-folders'],
  ['bots/files.ts', 'node:fs', 'only-node-folders-use-node'],
  ['web/page.tsx', 'lazy:server/base.ts', 'web-imports-no-node-folder'],
  ['lab/finder.ts', 'games/catalogue.ts', 'lab-imports-only-earlier-folders'],

  ['cli/knows.ts', 'games/a/rules/index.ts', 'only-the-list-imports-a-game'],
  ['web/print/knows.ts', 'type:games/a/table/index.ts', 'only-the-list-imports-a-game'],
  ['games/second-list.ts', 'games/a/index.ts', 'only-the-list-imports-a-game'],
  ['games/index.ts', 'games/a/bots/index.ts', 'the-list-imports-only-whole-games'],

  ['games/b/rules/copy.ts', 'games/a/rules/index.ts', 'no-game-imports-another'],
  ['games/b/bots/copy.ts', 'games/a/bots/index.ts', 'no-game-imports-another'],
  ['games/b/study.ts', 'games/a/rules/index.ts', 'no-game-imports-another'],
  ['games/b/terminal.ts', 'games/a/rules/index.ts', 'no-game-imports-another'],
  ['games/b/table/copy.ts', 'lazy:games/a/table/index.ts', 'no-game-imports-another'],
  ['games/b/print/copy.ts', 'type:games/a/rules/index.ts', 'no-game-imports-another'],

  ['games/a/rules/thinks.ts', 'games/a/bots/index.ts', 'game-rules-imports-only-what-it-may'],
  ['games/a/bots/draws.ts', 'games/a/table/index.ts', 'game-bots-imports-only-what-it-may'],
  ['games/a/bots/files.ts', 'node:fs', 'only-node-folders-use-node'],
  ['games/a/table/finder.ts', 'games/catalogue.ts', 'game-web-imports-only-what-it-may'],
  ['games/b/index.ts', 'games/b/table/copy.ts', 'game-index-imports-only-what-it-may'],
  ['games/a/stray.ts', 'games/a/rules/index.ts', 'every-folder-has-a-place'],

  ['web/parts/reaches-up.ts', 'web/play/base.ts', 'web-parts-imports-only-lower-layers'],
  ['web/storage/draws.ts', 'lazy:web/tables/base.ts', 'web-storage-imports-only-lower-layers'],
  ['web/play/routes.ts', 'web/page.tsx', 'web-play-imports-only-lower-layers'],
  ['games/a/table/plays.ts', 'type:web/play/base.ts', 'games-import-only-the-lower-web-layers'],
  ['web/stray/file.ts', 'web/tables/base.ts', 'every-web-folder-has-a-layer'],

  ['web/tables/base.ts', 'engine/base.ts'],
  ['web/play/base.ts', 'web/tables/base.ts'],
  ['games/a/table/shared.ts', 'web/tables/base.ts'],
  ['server/base.ts', 'node:fs'],
  ['server/finder.ts', 'games/catalogue.ts'],
  ['games/catalogue.ts', 'games/index.ts'],
  ['games/a/index.ts', 'games/a/bots/index.ts'],
  ['games/a/bots/index.ts', 'bots/base.ts'],
  ['games/a/table/index.ts', 'games/a/rules/index.ts'],
  ['games/a/rules/index.ts', 'engine/base.ts'],
];

function lineImporting(module: string, wanted: string) {
  if (wanted.startsWith('node:')) return `import '${wanted}';`;
  const [target, manner] = wanted.split(':').toReversed();
  const path = `./${posix.relative(posix.dirname(module), target)}`;
  if (manner === 'type') return `import type { A } from '${path}';\nexport type B = A;`;
  return manner === 'lazy' ? `await import('${path}');` : `import '${path}';`;
}

test('the check of import directions catches planted imports, and no right one', () => {
  const { status, stdout } = check({
    'engine/base.ts': 'export type A = 1;',
    'bots/base.ts': 'export type A = 1;',
    ...Object.fromEntries(IMPORTS.map(([module, what]) => [module, lineImporting(module, what)])),
  });
  const errors = stripVTControlCharacters(stdout).matchAll(/error ([a-z-]+): src\/(\S+)/g);
  const found = [...errors].map(([, rule, module]) => `${module} ${rule}`);
  const planted = IMPORTS.flatMap(([module, , rule]) => (rule ? `${module} ${rule}` : []));
  expect(found.toSorted()).toEqual(planted.toSorted());
  expect(status).toBe(1);
});
