import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, scratchFolder } from '../cli/command.ts';
import { writeIn } from '../support/pebbles.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { commandsIn, filesIn, PAGES } from './manual.ts';

const DATABASE = /postgres:\/\/\S+/;
const LAB = /^homebrawl (simulate|compare|sweep|tune|rank|habits|checkup|fair|even) /;
const RUNS_UNTIL_STOPPED = /^homebrawl (serve|worker)\b/;

/** The command as written, but with few games, on loopback, and with nothing of the user's. */
function tamed(line: string, database: string) {
  const [command, ...redirect] = line.replace(DATABASE, database).split(' > ');
  let tame = command;
  if (LAB.test(line)) tame += line.includes('--queue') ? ' --games 2' : ' --games 12 --workers 1';
  if (line.startsWith('homebrawl serve')) {
    tame = tame.replace(/ --lan| --open| --host \S+/g, '') + ' --port 0';
    if (!line.includes('--database')) tame += ' --data data';
  }
  const program = `exec "${process.execPath}" "${COMMAND}"`;
  return [tame.replace(/^homebrawl/, program), ...redirect].join(' > ');
}

/** Runs a page's commands in order, in one folder, as a reader would. */
async function expectToRun(lines: string[], database = '', files = []) {
  const cwd = scratchFolder();
  for (const { name, text } of files) writeIn(cwd, name, text);
  for (const line of lines) {
    const child = spawn('sh', ['-c', tamed(line, database)], {
      cwd,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    let output = '';
    const ready = new Promise((resolve) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (text) => {
          output += text;
          if (/http:\/\/|Waiting for games/.test(output)) resolve(true);
        });
      }
    });
    const succeeded = once(child, 'close').then(([status]) => status === 0);
    const worked = await Promise.race(
      RUNS_UNTIL_STOPPED.test(line) ? [ready, succeeded] : [succeeded],
    );
    expect(worked, `${line}\n${output}`).toBe(true);
  }
}

// npm's scripts are checked in pages.test.ts, and installing in tests/package.
const pages = PAGES.map(({ path, text }) => {
  const lines = commandsIn(text).filter((line) => !/^(npm|git|cd) /.test(line));
  const shared = lines.filter((line) => DATABASE.test(line));
  return {
    path,
    files: filesIn(text),
    shared,
    local: lines.filter((line) => !shared.includes(line)),
  };
});

test.each(pages.filter(({ local }) => local.length > 0))(
  'the commands in $path run',
  ({ local, files }) => expectToRun(local, '', files),
);

describeWithPostgres("The docs' commands", (postgres) => {
  test.each(pages.filter(({ shared }) => shared.length > 0))('$path', async ({ shared }) =>
    expectToRun(shared, await postgres.newDatabase()),
  );
});
