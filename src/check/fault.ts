import type { Sample } from './sample.ts';

export type FaultKind =
  | 'error'
  | 'hang'
  | 'unrepeatable'
  | 'endless'
  | 'pieces'
  | 'leak'
  | 'idle-option'
  | 'words'
  | 'broken-promise';

type Recheck = ((sample: Sample) => void) | null;

/** What a check throws. The inspection knows which game was being looked at. */
export class Fault extends Error {
  readonly kind: FaultKind;
  /** Finds the same fault in another game, if its check would not. Null if nothing can. */
  readonly recheck: Recheck | undefined;

  constructor(kind: FaultKind, message: string, recheck?: Recheck) {
    super(message);
    this.kind = kind;
    this.recheck = recheck;
  }
}

export function fail(kind: FaultKind, message: string): never {
  throw new Fault(kind, message);
}

/** Whatever a game's code threw, as a fault. A game's file adds its line to one of ours. */
export function faultOf(thrown: unknown): Fault {
  if (thrown instanceof Fault) return thrown;
  if (!(thrown instanceof Error)) return new Fault('error', String(thrown));
  if (thrown.cause instanceof Fault) return new Fault(thrown.cause.kind, thrown.message);
  const isFrozen = /read.only property|not extensible/.test(thrown.message);
  const help = isFrozen ? ' Cards and rules never change. Keep what does in a zone.' : '';
  return new Fault('error', thrown.message + help);
}
