import { useLocation } from 'wouter';
import { useAttempts } from '../parts/use-attempts.ts';
import { askForRematch } from './rematch.ts';

/** For a Rematch button, which leads to the next room. */
export function useRematch(code: string): { problem?: string; rematch: () => void } {
  const [, navigate] = useLocation();
  const { problem, attempt } = useAttempts();
  return {
    problem: problem ?? undefined,
    rematch: () => attempt(askForRematch(code).then((next) => navigate(`/room/${next}`))),
  };
}
