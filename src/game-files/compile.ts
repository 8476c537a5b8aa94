import { extname } from 'node:path';
import { transform } from 'sucrase';
import { isObject } from '../engine/input.ts';
import { PlacedFault, type ModuleCode } from '../games/from-file.ts';
import { functionOf } from './source.ts';

/** Drops the types, and keeps every line where it was, so that errors need no source map. */
export function compile(
  text: string,
  name: string,
  location: string,
): { code: string; run: ModuleCode } {
  try {
    const { code } = transform(extname(location) === '.json' ? `export default ${text}` : text, {
      transforms: /\.m?ts$/i.test(location) ? ['typescript', 'imports'] : ['imports'],
      disableESTransforms: true,
    });
    return { code, run: functionOf({ code, name, location }) };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const line = lineOf(error, location);
    const words = error.message.replace(/ \(\d+:\d+\)$/, '');
    throw new PlacedFault(line ? `${name}:${line}` : name, words);
  }
}

/** Sucrase gives `loc`. What it lets through is found by V8, whose stack begins with the place. */
function lineOf(error: SyntaxError, location: string): number {
  if ('loc' in error && isObject(error.loc)) return Number(error.loc.line);
  return Number.parseInt(error.stack?.slice(`${location}:`.length) ?? '', 10);
}
