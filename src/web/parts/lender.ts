/** Shares some workers out: each job gets the first that is free, and keeps it until it is done. */
export function lenderOf<Lent>(
  all: readonly Lent[],
): <Value>(job: (lent: Lent) => Promise<Value>) => Promise<Value> {
  const idle = [...all];
  const waiting: ((lent: Lent) => void)[] = [];

  return async (job) => {
    const lent = idle.pop() ?? (await new Promise<Lent>((take) => waiting.push(take)));
    return job(lent).finally(() => {
      const next = waiting.shift();
      if (next) next(lent);
      else idle.push(lent);
    });
  };
}
