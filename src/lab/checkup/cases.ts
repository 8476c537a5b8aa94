// Every suspicion, with what the games so far say of it.

import { must } from '../../engine/errors.ts';
import type { Examination } from './examination.ts';
import type { Evidence } from './findings.ts';
import { moveSuspicions } from './move-suspicions.ts';
import { pieceSuspicions } from './piece-suspicions.ts';
import { evidenceOf, probesOf, verdictOn } from './probe.ts';
import type { Probe, Suspicion, Verdict } from './probe.ts';
import { fairScoreOf, tableSuspicions } from './table-suspicions.ts';

/** About how often a figure is looked at, as its games double. */
const LOOKS = 8;
const NEARLY = 4;

export interface Case {
  readonly suspicion: Suspicion;
  readonly verdict: Verdict;
  /** The first of its probes that is open, or else its figure. */
  readonly probe: Probe;
  readonly evidence: Evidence;
  /** It is open, and a few times the games would prove it if its figure held. */
  readonly isNearlyProved: boolean;
}

export function casesOf(examination: Examination): Case[] {
  const fair = fairScoreOf(examination);
  const suspicions = [tableSuspicions, moveSuspicions, pieceSuspicions].flatMap((suspect) =>
    suspect(examination, fair),
  );
  const tests = suspicions.length * LOOKS;
  return suspicions.map((suspicion) => {
    const judged = probesOf(suspicion).map((probe) => {
      const evidence = evidenceOf(examination, probe);
      const verdict = verdictOn(probe, evidence, tests);
      const hoped = verdictOn(probe, { ...evidence, games: evidence.games * NEARLY }, tests);
      const isNearlyProved = verdict === 'open' && hoped === 'fault';
      return { suspicion, probe, evidence, verdict, isNearlyProved };
    });
    const withVerdict = (wanted: Verdict): Case | undefined =>
      judged.find(({ verdict }) => verdict === wanted);
    const figure = judged.find(({ probe }) => probe === suspicion.figure);
    return withVerdict('sound') ?? withVerdict('open') ?? must(figure);
  });
}
