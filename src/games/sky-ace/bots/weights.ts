import { weighingBy, type Weigh } from '../../../bots/weighing.ts';

/**
 * What each feature of a move gains, in slow fights and in quick ones. Features overlap, so one weight
 * means little by itself. From `npm run fit -- sky-ace policy`, which starts from these.
 */
export const POLICY = {
  slowBlow: {
    harm: 2.66,
    harmToSpentGuard: 0.393,
    harmPastEvens: 0.24,
    harmPastOdds: 0.118,
    harmWhenAhead: -0.027,
    drawsEvens: 0.174,
    drawsOdds: 0.206,
    drawsOthers: 0.005,
    hitsOnCommonGuard: -0.062,
    withRareCards: 0.036,
  },
  slowStance: {
    danger: -2.41,
    dangerWhenBehind: 0.125,
    hand: 1.01,
    evens: -0.021,
    odds: 0.004,
    royals: 0.003,
    aces: 0.041,
    longestRun: 0.043,
    longRun: -0.001,
    onEven: 0.043,
    onOdd: 0.018,
    onRoyal: -0.016,
    pushes: 0.278,
  },
  slowBlock: {
    damage: -2.6,
    hand: 1.06,
    evens: -0.081,
    odds: -0.04,
    royals: 0.205,
    aces: 0.137,
    answer: 0.275,
    bigAnswer: 0.076,
  },
  quickBlow: {
    harm: 1.65,
    harmToSpentGuard: 0.306,
    harmPastEvens: 0.148,
    harmPastOdds: 0.091,
    harmWhenAhead: 0.07,
    drawsEvens: -0.172,
    drawsOdds: -0.055,
    drawsOthers: 0.055,
    hitsOnCommonGuard: -0.046,
    withRareCards: -0.003,
  },
  quickStance: {
    danger: -1.56,
    dangerWhenBehind: -0.311,
    hand: 0.993,
    evens: -0.051,
    odds: -0.02,
    royals: -0.054,
    aces: -0.003,
    longestRun: -0.023,
    longRun: 0.06,
    onEven: -0.048,
    onOdd: -0.052,
    onRoyal: -0.004,
    pushes: 0.428,
  },
  quickBlock: {
    damage: -1.24,
    hand: 0.993,
    evens: -0.093,
    odds: -0.107,
    royals: -0.061,
    aces: 0.081,
    answer: 0.329,
    bigAnswer: 0.035,
  },
};

export type Policy = typeof POLICY;
export type WeighMove = Weigh<Policy>;

export const weighMove: WeighMove = weighingBy(POLICY);
