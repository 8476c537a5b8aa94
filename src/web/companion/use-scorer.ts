import { useEffect, useRef, useState } from 'react';
import type { Referee } from '../../engine/referee.ts';
import { messageOf } from '../parts/error-message.ts';
import { scoreShelf, withEntries, type Score } from '../storage/scores.ts';
import type { Companion } from './model/companion.ts';
import { Scorer, type Screen } from './model/scorer.ts';

export interface OpenScore {
  readonly id: string;
  readonly score: Score;
  readonly referee: Referee;
  readonly companion: Companion;
  readonly scorer: Scorer;
}

export interface Scoring {
  readonly score: Score;
  readonly scorer: Scorer;
  readonly screen: Screen;
  /** Why the last tap did nothing. */
  readonly problem?: string;
  /** Another tab has finished this game, or thrown it away. */
  readonly isGone?: boolean;
}

export type Act = (act: (scorer: Scorer) => void) => void;

/** Stores each whole entry, and follows what other tabs store. */
export function useScorer(opened: OpenScore): [Scoring, Act] {
  const { id, referee, companion, score, scorer } = opened;
  const [scoring, setScoring] = useState<Scoring>(() => ({ score, scorer, screen: scorer.screen }));
  const changes = useRef(score.changes);

  useEffect(
    () =>
      scoreShelf.watch(id, (stored) => {
        if (!stored) return setScoring((old) => ({ ...old, isGone: true }));
        if (stored.changes <= changes.current) return;
        changes.current = stored.changes;
        const ahead = new Scorer(companion, referee, stored.entries);
        setScoring({ score: stored, scorer: ahead, screen: ahead.screen });
      }),
    [id, companion, referee],
  );

  const complain = (error: unknown): void =>
    setScoring((old) => ({ ...old, problem: messageOf(error) }));
  const act: Act = (change) => {
    try {
      change(scoring.scorer);
      const { entries, screen } = scoring.scorer;
      const isSame = entries.length === scoring.score.entries.length;
      const changed = isSame ? scoring.score : withEntries(scoring.score, entries, Date.now());
      changes.current = changed.changes;
      setScoring({ score: changed, scorer: scoring.scorer, screen });
      if (!isSame) scoreShelf.update(id, (stored) => stored && changed).catch(complain);
    } catch (error) {
      complain(error);
    }
  };
  return [scoring, act];
}
