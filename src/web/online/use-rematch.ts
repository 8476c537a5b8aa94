import { useLocation } from 'wouter';
import type { NewProposal } from '../../protocol/lobby.ts';
import { useAttempts } from '../parts/use-attempts.ts';
import { askForRematch } from './rematch.ts';

interface Rematching {
  readonly problem?: string;
  readonly rematch: () => void;
  /** Proposes these seats for it. */
  readonly rematchWith: (seats: NewProposal['seats']) => void;
}

/** For a Rematch button, which leads to the next room. */
export function useRematch(code: string): Rematching {
  const [, navigate] = useLocation();
  const { problem, attempt } = useAttempts();
  const ask = (seats?: NewProposal['seats']): void =>
    attempt(askForRematch(code, seats).then((next) => navigate(`/room/${next}`)));
  return { problem: problem ?? undefined, rematch: () => ask(), rematchWith: ask };
}
