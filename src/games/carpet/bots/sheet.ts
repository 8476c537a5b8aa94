const MOST_FEATURES = 130;

/** The numbers that describe a position. They are always noted in the same order. */
export class Sheet {
  readonly values = new Float64Array(MOST_FEATURES);
  size = 0;
  section = '';

  note(_name: string, value: number): void {
    this.values[this.size++] = value;
  }
}

/** Keeps the names instead. */
export class NameSheet extends Sheet {
  readonly names: string[] = [];

  override note(name: string): void {
    this.names.push(`${this.section}.${name}`);
  }
}
