import type { Plugin } from 'vite';

const PART_FILES = { study: './study.ts', terminal: './terminal.ts' };
const GAME_INDEX = /[/\\]src[/\\]games[/\\][^/\\]+[/\\]index\.ts$/;
const LEFT_OUT = '\0left-out-part';

/**
 * Keeps parts that a bundle never uses out of every game. No bundler can tell for itself, since
 * they are members of the game. Each becomes an empty object, not a missing one, so that using it
 * fails and does not quietly fall back on the default.
 */
export function leaveOut(...parts: (keyof typeof PART_FILES)[]): Plugin {
  const files = parts.map((part) => PART_FILES[part]);
  return {
    name: 'leave-out',
    enforce: 'pre',
    resolveId: (source, importer = '') =>
      files.includes(source) && GAME_INDEX.test(importer) ? LEFT_OUT : undefined,
    load: (id) => (id === LEFT_OUT ? 'export default {};' : undefined),
  };
}
