import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../cli/command.ts';

const inDocs = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' });

export const PAGES = ['README.md', ...inDocs.map((name) => join('docs', name))]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(join(ROOT, path), 'utf8') }));

export function samplesIn(text: string, language: string) {
  const fence = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms');
  return [...text.matchAll(fence)].map(([, sample]) => sample);
}

/** Each line of the shell samples, then each command in the prose that names a game. */
export function commandsIn(text: string) {
  const fenced = samplesIn(text, 'sh').flatMap((sample) =>
    sample.replaceAll('\\\n', ' ').trim().split('\n'),
  );
  const inProse = [...text.matchAll(/`(homebrawl [a-z]+ [a-z][^`<…]*)`/g)].map(([, line]) => line);
  return [...new Set([...fenced, ...inProse])].map((line) => line.replace(/\s+#.*/, ''));
}

/** The samples that are whole files, each of which begins with its name as a comment. */
export function filesIn(text: string) {
  return samplesIn(text, 'ts').flatMap((sample) => {
    const name = /^\/\/ (\S+\.ts)\n/.exec(sample)?.[1];
    return name ? [{ name, text: sample }] : [];
  });
}
