import { must } from '../../src/engine/errors.ts';
import type { Game } from '../../src/engine/game.ts';
import { runBatch, type Batch, type BatchResult } from '../../src/lab/batch.ts';
import { commandOf, questionsOf, runExperiment, type Findings } from '../../src/lab/index.ts';
import { experimentOf, type ReadyQuestion } from '../../src/lab/questions.ts';

/** One section of docs/findings.md. */
export interface Finding {
  readonly id: string;
  readonly title: string;
  /** Its Markdown, in paragraphs. Every figure comes from `ask`, and every verdict from `claim`. */
  write(inquiry: Inquiry): Promise<string[]>;
}

export const BROKEN_MARK = '**[no longer holds]**';

/** Several findings may rest on one run. */
const runs = new Map<string, Promise<Findings>>();

/** Runs one finding's experiments, and notes their commands and any claims that fail. */
export class Inquiry {
  readonly game: Game;
  readonly commands = new Set<string>();
  readonly broken: string[] = [];

  constructor(game: Game) {
    this.game = game;
  }

  /** `question` is the id of one of the game's ready questions, or the terms of another. */
  async ask<Kind extends Findings['kind']>(
    kind: Kind,
    question: string | ReadyQuestion['terms'],
  ): Promise<Extract<Findings, { kind: Kind }>> {
    const { game } = this;
    const experiment =
      typeof question === 'string'
        ? must(questionsOf(game).find(({ id }) => id === question)).experiment
        : experimentOf(game, question);
    const command = commandOf(experiment);
    if (experiment.kind !== kind) throw new Error(`This is no ${kind}: ${command}`);
    this.commands.add(command);

    const run = (batch: Batch): Promise<BatchResult> => Promise.resolve(runBatch(game, batch));
    const playing = runs.get(command) ?? runExperiment(experiment, { runner: { workers: 1, run } });
    runs.set(command, playing);
    const findings = await playing;
    if (findings.failed > 0) throw new Error(`A game met an error in: ${command}`);
    return findings as Extract<Findings, { kind: Kind }>;
  }

  /** Gives the words, marked if the figures do not bear them out. */
  claim(words: string, holds: boolean): string {
    if (holds) return words;
    this.broken.push(words);
    return `${words} ${BROKEN_MARK}`;
  }
}
