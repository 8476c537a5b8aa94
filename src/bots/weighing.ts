/** Weights by the name of a feature, in groups: perhaps one group for each kind of move. */
export type WeightTable = Readonly<Record<string, Readonly<Record<string, number>>>>;

/** A feature that is left out counts as 0, and `true` as 1. */
export type Features<Weights> = { readonly [Name in keyof Weights]?: number | boolean };

/** The sum of each feature times its weight in that group, `times` over. */
export type Weigh<Table extends WeightTable> = <Group extends keyof Table>(
  group: Group,
  features: Features<Table[Group]>,
  times?: number,
) => number;

export function weighingBy<Table extends WeightTable>(table: Table): Weigh<Table> {
  return (group, features, times = 1) => {
    const weights = table[group] as Readonly<Record<string, number>>;
    let sum = 0;
    for (const name in features) {
      const value: number | boolean | undefined = features[name];
      if (value) sum += (value === true ? 1 : value) * (weights[name] as number);
    }
    return sum * times;
  };
}
