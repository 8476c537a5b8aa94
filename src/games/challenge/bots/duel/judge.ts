import type { ChallengeRules } from '../../rules/options.ts';
import { exp } from '../../../../bots/arithmetic.ts';
import { assetsOf, Scales } from '../assets.ts';
import { SOLVED } from '../fitted.ts';
import type { Hand } from '../hands.ts';

/** Hidden cards and slips make a lead far less sure than it is in perfect play. */
const SURENESS = 0.2;
/** They also give plain material a worth where perfect play finds none. In log-odds. */
const MATERIAL = { card: 0.225, switch: 0.6, cover: 0.6 };

const scales = new Scales(SOLVED);

/** The chance of the deck that challenges next, at a glance. */
export function judge(rules: ChallengeRules, next: Hand, later: Hand): number {
  const solved =
    scales.weigh(assetsOf(rules, next, later), true) -
    scales.weigh(assetsOf(rules, later, next), false);
  const lead = SURENESS * solved + materialOf(next) - materialOf(later);
  return 1 / (1 + exp(-lead));
}

function materialOf({ size, switches, cover }: Hand): number {
  return MATERIAL.card * size + MATERIAL.switch * switches + MATERIAL.cover * cover;
}
