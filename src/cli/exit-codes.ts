export const EXIT_CODES = { gameFailed: 1, badInput: 2, interrupted: 130 } as const;
