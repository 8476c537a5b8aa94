/** One step of help for a weaker player. */
export interface HeadStart<Settings = object> {
  /** What to lay over the seat's own settings. It includes the help of the steps before. */
  readonly settings: Settings;
  /** What the player gets, for a child to hear: "2 more cards and 1 more life". */
  readonly words: string;
}
