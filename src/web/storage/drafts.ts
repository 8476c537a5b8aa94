// What is typed into a form and not yet saved. It is kept for this tab alone, so that two tabs never
// share a form, and it outlasts Back, a reload and a closed dialog.
import { useState, useSyncExternalStore } from 'react';
import type { GameInfo } from '../../engine/game.ts';
import { isObject } from '../../engine/input.ts';
import { Signal, useSignal } from './signal.ts';

const PREFIX = 'homebrawl-draft ';
const FORMAT = 1;

const drafts = new Signal<ReadonlyMap<string, unknown>>(storedDrafts());

function storedDrafts(): Map<string, unknown> {
  const found = new Map<string, unknown>();
  inTabStorage((storage) => {
    for (const name of Object.keys(storage).filter((key) => key.startsWith(PREFIX))) {
      const stored: unknown = JSON.parse(storage.getItem(name) ?? 'null');
      if (isObject(stored) && stored.format === FORMAT) {
        found.set(name.slice(PREFIX.length), stored.draft);
      }
    }
  });
  return found;
}

function inTabStorage(act: (storage: Storage) => void): void {
  try {
    act(sessionStorage);
  } catch {
    // With storage full or blocked, drafts still hold until the page closes.
  }
}

/** Names a form, and the shape of its draft, which must be plain JSON. */
export class DraftSlot<V> {
  readonly key: string;

  constructor(key: string) {
    this.key = key;
  }

  get(): V | undefined {
    return drafts.get().get(this.key) as V | undefined;
  }

  keep(draft: V): void {
    drafts.set(new Map(drafts.get()).set(this.key, draft));
    inTabStorage((storage) => {
      // If the new one does not fit, an older one must not come back in its place.
      storage.removeItem(PREFIX + this.key);
      storage.setItem(PREFIX + this.key, JSON.stringify({ format: FORMAT, draft }));
    });
  }

  drop(): void {
    drafts.set(new Map([...drafts.get()].filter(([key]) => key !== this.key)));
    inTabStorage((storage) => storage.removeItem(PREFIX + this.key));
  }
}

/** Each version of a game's file has its own, since their options and seats may differ. */
export function gameDraftSlot<V>(form: string, { id, file }: GameInfo): DraftSlot<V> {
  return new DraftSlot(file ? `${form} ${id} ${file.hash}` : `${form} ${id}`);
}

export interface KeptDraft<V> {
  readonly value: V;
  /** It came from an earlier visit to the form. */
  readonly restored: boolean;
  readonly set: (value: V) => void;
  readonly startAgain: () => void;
}

/** A form's state. Drop the slot once the form has done its job. */
export function useKeptDraft<V>(slot: DraftSlot<V>, fresh: () => NoInfer<V>): KeptDraft<V> {
  const [value, setValue] = useState(() => slot.get() ?? fresh());
  const [restored, setRestored] = useState(slot.get() !== undefined);
  return {
    value,
    restored,
    set: (changed) => {
      slot.keep(changed);
      setValue(changed);
    },
    startAgain: () => {
      slot.drop();
      setValue(fresh());
      setRestored(false);
    },
  };
}

/** A slot's draft, kept up to date. */
export function useDraft<V>(slot: DraftSlot<V>): V | undefined {
  return useSyncExternalStore(drafts.subscribe, () => slot.get());
}

/** The keys of all the drafts, kept up to date. */
export function useDraftKeys(): ReadonlySet<string> {
  return new Set(useSignal(drafts).keys());
}
