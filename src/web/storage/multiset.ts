// Lists in which an entry counts as often as it appears, such as the versions that a toy has had.

export function timesIn(list: readonly string[], entry: string): number {
  return list.filter((each) => each === entry).length;
}

/** All of `last`, in order and at the end, after whatever more `first` has. */
export function united(first: readonly string[], last: readonly string[]): string[] {
  const unmatched = new Map<string, number>();
  for (const entry of last) unmatched.set(entry, (unmatched.get(entry) ?? 0) + 1);
  const extra = first.filter((entry) => {
    const times = unmatched.get(entry) ?? 0;
    unmatched.set(entry, times - 1);
    return times <= 0;
  });
  return [...extra, ...last];
}
