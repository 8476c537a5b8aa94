/** The first of the items with the highest score, or undefined if there are none. */
export function bestOf<Item>(
  items: readonly Item[],
  scoreOf: (item: Item) => number,
): Item | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(scores.reduce((most, score) => Math.max(most, score), -Infinity))];
}
