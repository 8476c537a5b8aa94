/** The step that each side stands on. 0 is no head start. */
export type Steps = readonly number[];

/** Some games at one set of steps. */
export interface Probe {
  readonly steps: Steps;
  readonly games: number;
  /** Each side's wins, with draws split. */
  readonly wins: readonly number[];
}

export type Stage = 'searching' | 'confirming';

/** What a search needs of the games. */
export interface Prober {
  /** How many more games would bring the work done to this share of what is allowed. */
  gamesUntil(share: number): number;
  /** Plays fresh games. It gives fewer once the stage has been stopped. */
  play(steps: Steps, games: number, stage: Stage): Promise<Probe>;
}

export function gamesIn(probes: readonly Probe[]): number {
  return probes.reduce((sum, { games }) => sum + games, 0);
}
