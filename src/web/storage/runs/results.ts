// A run is kept as what it showed, so it can be read whatever becomes of its game or of the lab.

import * as z from 'zod';
import type { Rules } from '../../../engine/options.ts';
import type { Chart } from '../../../lab/charts.ts';
import type { LaidOut } from '../../../lab/laid-out.ts';
import type { MeasureInfo } from '../../../lab/measures.ts';
import type { Estimate } from '../../../lab/statistics.ts';
import type { PackedTrial } from '../../../lab/trial.ts';

export type KeptFigure = MeasureInfo & Estimate;

/** One set of rules that a run played. */
export interface PlayedRules {
  /** Its place among the trial's arms. */
  readonly arm: number;
  /** Its part in the run, if there were several: "Before", or "Prizes: 3". */
  readonly role?: string;
  /** The key of any saved version that has these rules. */
  readonly version: string;
  /** None from a ranking, habits or a check-up. */
  readonly figures: readonly KeptFigure[];
}

/** A check-up's finding. Its cure's rules are checked when they are used. */
export interface KeptProblem {
  readonly title: string;
  readonly sentence: string;
  /** The number of a game that shows it. */
  readonly watch: number;
  readonly cure: {
    readonly change: string;
    readonly rules: Rules;
    readonly sentence: string;
  } | null;
}

export interface Results extends LaidOut {
  /** The first sentence, if it sums the others up. */
  readonly bottomLine?: string;
  /** The games counted for each set of rules, and those that met an error. */
  readonly games: number;
  readonly failed: number;
  readonly sets: readonly PlayedRules[];
  readonly notable: readonly { readonly label: string; readonly number: number }[];
  /** Only a check-up has these, worst first. */
  readonly problems?: readonly KeptProblem[];
  /** Its rules and seats are checked when they are used. */
  readonly trial: PackedTrial;
}

const text = z.string();
const texts = z.array(text);
const whole = z.int().min(0);
/** Very few games may give an endless range, which JSON cannot hold. */
const amount = z.number().catch(Number.NaN);
const unit = z.enum(['mean', 'share', 'score']);
const estimate = { value: amount, interval: z.tuple([amount, amount]) };
const seats = z.array(z.record(text, z.unknown()));
const rules = z.record(text, z.custom<Rules[string]>());

const table = z.object({ title: text, head: texts, rows: z.array(texts) });
const titled = { id: text, title: text, caption: text };
const tone = z.enum(['plain', 'faint', 'strong', 'weak']);
const points = z.array(z.looseObject({ ...estimate, label: text, text, tone }));
const bars = z.array(z.object({ series: text, from: amount, to: amount, share: amount }));

const chart: z.ZodType<Chart> = z.discriminatedUnion('type', [
  z.looseObject({
    ...titled,
    type: z.literal('ranges'),
    points,
    reference: amount,
    signed: z.boolean(),
  }),
  z.looseObject({
    ...titled,
    type: z.literal('trend'),
    axis: text,
    unit,
    points,
    reference: z.number().nullable(),
  }),
  z.looseObject({ ...titled, type: z.literal('lengths'), series: texts, bars }),
]);

const trial = z.looseObject({
  game: text,
  arms: z.array(z.looseObject({ label: text, rules, seed: text, seats: seats.optional() })).min(1),
  seats,
  bots: texts,
});

const figures = z.array(z.object({ ...estimate, id: text, label: text, unit }));
const cure = z.object({ change: text, rules, sentence: text }).nullable();

export const resultsSchema: z.ZodType<Results> = z.looseObject({
  heading: text,
  rulesLines: texts,
  bottomLine: text.optional(),
  sentences: texts,
  charts: z.array(chart),
  tables: z.array(table),
  notes: texts,
  failures: z.array(z.object({ number: whole, message: text, record: text.optional() })),
  inventions: texts,
  options: table,
  command: text,
  games: whole,
  failed: whole,
  sets: z.array(z.object({ arm: whole, role: text.optional(), version: text, figures })),
  notable: z.array(z.object({ label: text, number: whole })),
  problems: z.array(z.object({ title: text, sentence: text, watch: whole, cure })).optional(),
  trial,
});
