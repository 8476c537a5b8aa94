import type { CarpetState } from '../rules/state.ts';

/** Caution starts to fade at the first of these turns, and is gone by the second. */
const PATIENT_UNTIL = 20;
const RECKLESS_FROM = 50;

/** From 1 down to 0 as the game drags on, so that two careful sides do not stand off for ever. */
export function patience({ turnNumber, rules }: CarpetState): number {
  const turn = turnNumber * Math.max(1, (RECKLESS_FROM + 10) / rules.turnLimit);
  return Math.max(0, Math.min(1, (RECKLESS_FROM - turn) / (RECKLESS_FROM - PATIENT_UNTIL)));
}
