const VOICES = ['log', 'info', 'debug', 'warn', 'error', 'table', 'dir', 'trace'] as const;

/** A game that is being debugged would print a line for each of a million moves. */
export async function hushed<T>(work: () => Promise<T>): Promise<T> {
  const usual = { ...console };
  for (const voice of VOICES) console[voice] = () => {};
  try {
    return await work();
  } finally {
    Object.assign(console, usual);
  }
}
