/** JSON or YAML data. Objects are lists of pairs, since a file may use one key twice. */
export type Tree = Leaf | Branch | List;
export type Leaf = { readonly type: 'leaf'; readonly value: unknown };
export type List = { readonly type: 'list'; readonly members: readonly Tree[] };
export type Branch = { readonly type: 'branch'; readonly pairs: readonly Pair[] };
export type Pair = readonly [key: string, value: Tree];

export function childrenOf(tree: Tree): readonly Tree[] {
  if (tree.type === 'leaf') return [];
  return tree.type === 'list' ? tree.members : tree.pairs.map(([, value]) => value);
}

/** A file's values as one: the only one, or else a list of them all. */
export function together(trees: readonly Tree[]): Tree {
  const [first, second] = trees;
  return first && !second ? first : { type: 'list', members: trees };
}
