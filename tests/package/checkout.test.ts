import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { subset } from 'semver';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../cli/command.ts';

const nodesOf = (folder) =>
  JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8')).engines.node;

test.each(['vite', 'rolldown', 'tsdown', 'tsx', 'piscina'])(
  'every Node that the package admits can run %s',
  (name) => expect(subset(nodesOf('.'), nodesOf(`node_modules/${name}`))).toBe(true),
);

test.runIf(existsSync(join(ROOT, '.git')))('git on Windows leaves line endings alone', () => {
  const folder = scratchFolder();
  const files = ['src/index.ts', 'README.md', '.ci/run', 'tests/stored/browser/hero-1.json'];
  const checkOut = ['-c', 'core.autocrlf=true', 'checkout-index', `--prefix=${folder}/`];
  execFileSync('git', [...checkOut, ...files], { cwd: ROOT });
  expect(files.filter((file) => readFileSync(join(folder, file)).includes('\r'))).toEqual([]);
});
