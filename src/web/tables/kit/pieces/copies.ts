/** One of several things in a row, some of which may be alike. */
export interface Copy<T> {
  readonly thing: T;
  /** It stays the same while other things come and go. */
  readonly key: string;
  /** Which of the like ones it is; undefined if it has no twin. */
  readonly copy: number | undefined;
  /** How many like ones there are. */
  readonly total: number;
}

export function copiesIn<T extends string | number>(things: readonly T[]): Copy<T>[] {
  const totals = new Map<T, number>();
  const places = things.map((thing) => {
    const place = totals.get(thing) ?? 0;
    totals.set(thing, place + 1);
    return place;
  });
  return things.map((thing, at) => {
    const total = totals.get(thing) ?? 1;
    return {
      thing,
      key: `${thing} ${places[at]}`,
      copy: total > 1 ? places[at] : undefined,
      total,
    };
  });
}
