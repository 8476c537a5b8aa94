// The lab's face for the command and the web app. A worker needs only `runBatch` from batch.ts,
// and plots.ts draws the charts.

export { chartsOf, type Chart } from './charts.ts';
export { commandOf } from './command-line.ts';
export type { Experiment, Goal } from './experiment.ts';
export type { Findings } from './findings.ts';
export { usualHabitGames } from './habits/index.ts';
export { headingOf, notesOf, rulesLinesOf, tablesOf, type TextTable } from './layout.ts';
export { figuresOf } from './measures.ts';
export { questionsOf } from './questions.ts';
export { recordOf } from './replay.ts';
export { csvHeader } from './rows.ts';
export { checkExperiment, runExperiment, trialOf, type Progress, type RunOptions } from './run.ts';
export type { BatchRunner } from './schedule.ts';
export { findSetting, seatSettingNames } from './settings.ts';
export { studyOf } from './studies.ts';
export type { Summary } from './summary.ts';
export { listedArms, packTrial, seatsOfArm, type Trial } from './trial.ts';
export { usualValues, valuesBetween, type Variation } from './variations.ts';
