import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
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

test('the check of import directions catches planted imports, and no right one', () => {
  const { status, stdout } = check({
    'engine/types-only.ts':
      "import type { A } from '../games/a/rules/index.ts';\nexport type B = A;",
    'games/a/rules/index.ts': 'export type A = 1;',
    'games/b/rules/index.ts': "import '../../a/rules/index.ts';",
    'bots/files.ts': "import 'node:fs';",
    'server/right.ts': "import 'node:fs';",
    'web/page.tsx': "await import('../server/right.ts');",
  });
  const broken = [...stdout.matchAll(/error\S* \S*?([a-z-]{9,})\S*:/g)].map((match) => match[1]);
  expect(broken.toSorted()).toEqual([
        'no-game-imports-another',
    'only-node-folders-use-node',
    'only-the-list-imports-a-game',
    'web-imports-no-node-folder',
  ]);
  expect(status).toBe(1);
});
