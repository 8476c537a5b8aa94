import { wrap } from 'comlink';
import type { Sheet } from '../../../collection/import/sheet.ts';
import { refuse } from '../../../engine/errors.ts';
import type { Reader } from './reader.worker.ts';

export const NOT_LOADED = 'The importer could not be loaded. Reload the page and try again.';

export function startReader(): Worker {
  return new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
}

/** Opens a spreadsheet of playtests in a worker, so that no file can freeze the page. */
export async function playtestSheetsIn(file: File): Promise<Sheet[]> {
  const worker = startReader();
  const failure = new Promise<string>((resolve) => {
    worker.addEventListener('error', () => resolve(NOT_LOADED));
  });
  const opening = Promise.race([wrap<Reader>(worker).playtestSheets(file), failure]);
  const answer = await opening.finally(() => worker.terminate());
  return typeof answer === 'string' ? refuse('bad-file', answer) : answer;
}
