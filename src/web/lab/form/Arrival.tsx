import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Game } from '../../../engine/game.ts';
import type { Rules } from '../../../engine/options.ts';
import { findGame } from '../../../games/catalogue.ts';
import { useLinkedRules } from '../../house-rules/naming.ts';
import { handoverSlot } from '../../house-rules/to-the-lab.ts';
import { messageOf } from '../../parts/error-message.ts';
import { Loading } from '../../parts/Loading.tsx';
import { bringRules, currentDraft, switchGame } from './draft.ts';
import { startCheckup } from './start.ts';

/** Takes a link's rules and then leaves its address, so that going back undoes no later change. */
export function Arrival({ gameId, link }: { gameId: string; link?: string }): ReactNode {
  const [, navigate] = useLocation();
  const game = findGame(gameId);
  const { rules } = useLinkedRules(game, link);
  const [problem, setProblem] = useState<string>();
  const hasArrived = useRef(false);

  useEffect(() => {
    // What is handed over can be taken only once.
    if (hasArrived.current) return;
    hasArrived.current = true;
    arrive(game, link === undefined ? undefined : rules)
      .then((route) => navigate(route, { replace: true }))
      .catch((error: unknown) => setProblem(messageOf(error)));
  }, [game, link, rules, navigate]);
  return <Loading problem={problem} />;
}

/** Fills the form in, and gives the route to go on to. */
async function arrive(game: Game, rules: Rules | undefined): Promise<string> {
  const handover = handoverSlot(game).get() ?? {};
  handoverSlot(game).drop();
  if (rules) bringRules(game, rules, handover);
  else switchGame(game);
  return rules && handover.checkUp ? startCheckup(currentDraft.get()) : '/lab';
}
