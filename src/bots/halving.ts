/** How often a field of this size must be halved to leave one. */
export function halvings(size: number): number {
  return size <= 1 ? 0 : 32 - Math.clz32(Math.ceil(size) - 1);
}

export interface Contest<Candidate> {
  /** Left out, there are enough to leave one winner. */
  readonly rounds?: number;
  /** Tries those still running some more, with this round's share of the work: 1 in `rounds`. */
  play(running: readonly Candidate[], rounds: number): void;
  /** As for `sort`, the better first. */
  readonly compare: (one: Candidate, other: Candidate) => number;
  /** How many of those running go through a round, which counts from 1. Left out, half. */
  places?(running: number, round: number): number;
  /** The best candidate of this sort always goes through, since somebody wants it rated. */
  isAskedAbout?(candidate: Candidate): boolean;
}

/**
 * Successive halving: tries all the candidates a little, and the better half of them more, and so
 * on. Gives them best first, with each behind all those that outlasted it.
 */
export function successiveHalving<Candidate>(
  candidates: readonly Candidate[],
  contest: Contest<Candidate>,
): Candidate[] {
  const { rounds = Math.max(1, halvings(candidates.length)) } = contest;
  const dropped: Candidate[] = [];
  let running = candidates;

  for (let round = 1; round <= rounds; round++) {
    contest.play(running, rounds);
    const ranked = running.toSorted(contest.compare);
    const places = contest.places?.(ranked.length, round) ?? Math.ceil(ranked.length / 2);
    const spared = ranked.find((candidate) => contest.isAskedAbout?.(candidate));
    running = ranked.filter((candidate, place) => place < places || candidate === spared);
    dropped.unshift(...ranked.filter((candidate) => !running.includes(candidate)));
  }
  return [...running, ...dropped];
}
