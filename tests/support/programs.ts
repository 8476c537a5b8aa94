// For tests that need a program which a machine may lack.
import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { expect, test } from 'vitest';
import which from 'which';

const INSTALL_MS = 300_000;
export const IS_ROOT = process.getuid?.() === 0;

export function tryInstalling(debianPackage: string): void {
  if (!IS_ROOT || !which.sync('apt-get', { nothrow: true })) return;
  console.error(`The tests need ${debianPackage}. Trying to install it…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // Another test file may be installing it at this moment.
  const apt = (...args: string[]) =>
    spawnSync('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=240', ...args], {
      env,
      timeout: INSTALL_MS,
    });
  apt('update');
  apt('install', '-y', '--no-install-recommends', debianPackage);
}

/** Gives its path, or else null and a report that `what` is skipped. */
export function programFor(what: string, program: string, debianPackage = program) {
  const path = [process.env.PATH, '/usr/sbin'].join(delimiter);
  const find = () => which.sync(program, { path, nothrow: true });
  if (!find()) tryInstalling(debianPackage);
  if (!find()) reportSkip(program, what, `Install ${debianPackage}`);
  return find();
}

export function reportSkip(program: string, what: string, advice: string): void {
  const message =
    `No ${program} was found, so this suite was SKIPPED: ${what}\n` +
    `${advice}, then run: npm run test:unit`;
  process.stderr.write(`${message}\n`);
  test.runIf(process.env.CI === 'true')(`${what}: ${program} is installed`, () => {
    expect.fail(`${message}\nWith CI=true, a skip is a failure.`);
  });
}
