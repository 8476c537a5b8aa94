import * as z from 'zod';
import { Signal, useSignal } from './signal.ts';

const KEY = 'homebrawl-settings';

// A setting that cannot be read falls back alone, and one from a newer release is kept.
const schema = z.looseObject({
  format: z.int().catch(1),
  pace: z.enum(['slow', 'steady', 'quick', 'instant']).catch('steady'),
  theme: z.enum(['auto', 'light', 'dark']).catch('auto'),
  sound: z.boolean().catch(true),
  readAloud: z.boolean().catch(false),
  /** The games whose lesson has been taken or turned down. */
  lessonsOffered: z.array(z.string()).catch([]),
  /** Toys have changed since the last backup. */
  backupDue: z.boolean().catch(false),
});

export type Settings = z.infer<typeof schema>;

export function readSettings(stored: unknown): Settings {
  return schema.parse(stored);
}

/** Undefined if the browser will not say. */
function load(): Settings | undefined {
  try {
    return readSettings(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return undefined;
  }
}

export const settings = new Signal(load() ?? readSettings({}));

/** The changes that storage would not take, which still hold until the page closes. */
let unsaved: Partial<Settings> = {};

function reload(): void {
  settings.set({ ...(load() ?? settings.get()), ...unsaved });
}

export function followOtherTabsSettings(): void {
  window.addEventListener('storage', ({ key }) => key === KEY && reload());
}

export function useSettings(): Settings {
  return useSignal(settings);
}

/** Changes only these, in what is stored, so that another tab's changes stand. */
export function changeSettings(changes: Partial<Settings>): void {
  unsaved = { ...unsaved, ...changes };
  reload();
  try {
    localStorage.setItem(KEY, JSON.stringify(settings.get()));
    unsaved = {};
  } catch {
    // They are tried again with the next change.
  }
}
