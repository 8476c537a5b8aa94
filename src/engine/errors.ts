export type ErrorCode =
  | 'unknown-game'
  | 'unknown-preset'
  | 'unknown-option'
  | 'unknown-level'
  | 'bad-argument'
  | 'bad-option'
  | 'bad-invention'
  | 'bad-seats'
  | 'bad-position'
  | 'bad-move'
  | 'illegal-move'
  | 'bad-chance'
  | 'game-over'
  | 'bad-record'
  | 'newer-format'
  | 'too-large'
  | 'bad-file';

/** Bad input. `message` is a plain sentence, fit to show to a player. */
export class HomebrawlError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.name = 'HomebrawlError';
    this.code = code;
  }
}

/** A mistake in a game's own code. Bad input from a player is a HomebrawlError instead. */
export class GameFault extends Error {
  constructor(message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = 'GameFault';
  }
}

export function refuse(code: ErrorCode, message: string): never {
  throw new HomebrawlError(code, message);
}

/** For a value that the rules guarantee. A miss is a fault of ours, never bad input. */
export function must<T>(value: T | null | undefined): T {
  if (value === undefined || value === null) throw new Error('A required value is missing.');
  return value;
}
