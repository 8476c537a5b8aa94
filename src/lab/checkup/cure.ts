// Looks for one change that helps. Heats choose it, and fresh games then judge it.

import { must } from '../../engine/errors.ts';
import { estimateText, gamesText, roundText } from '../wording.ts';
import type { Brief } from './brief.ts';
import type { Case } from './cases.ts';
import { changesFor, type Change } from './changes.ts';
import { Examination } from './examination.ts';
import type { Cure, Evidence } from './findings.ts';
import { ifAllowed, PLAIN } from './plan.ts';
import { evidenceOf, excessOf, meanOf, type Probe } from './probe.ts';
import { fairScoreOf, firstMoversScore } from './table-suspicions.ts';

const MOST_CHANGES = 30;
/** The parts of the work for each heat, and for each of the changes that get fresh games. */
const HEATS = [0.25, 0.15, 0.1];
const CONFIRMING = [0.35, 0.15];
/** No heat gives one change more than this part of the games for a question. */
const MOST_IN_A_HEAT = 0.1;
const FEWEST_IN_A_HEAT = 24;
const FEWEST_TO_CONFIRM = 16;
const PILOT_GAMES = 2;
/** Of changes that do about as well, the likelier wins: by about a standard error at most. */
const LUCK = 0.6;
/** A change spoils the game if it adds this much to the draws or to the first mover's edge… */
const SPOILING = 0.1;
/** …or makes it this many times longer or shorter. */
const RESIZING = 3;

interface Candidate extends Change {
  readonly place: number;
  readonly examination: Examination;
}

export class CureSearch {
  readonly #before: Examination;
  readonly #fault: Case;
  readonly #probe: Probe;
  readonly #budget: number;

  constructor(before: Examination, fault: Case, budget: number) {
    this.#before = before;
    this.#fault = fault;
    this.#probe = fault.suspicion.figure;
    this.#budget = budget;
  }

  async find(): Promise<Cure | null> {
    let field = this.#ranked(await this.#firstHeat(this.#budget * must(HEATS[0])));
    for (const part of HEATS.slice(1)) {
      field = field.slice(0, Math.max(Math.ceil(field.length / 3), CONFIRMING.length));
      const work = (this.#budget * part) / field.length;
      const most = this.#before.experiment.games * MOST_IN_A_HEAT;
      await Promise.all(field.map(({ examination }) => this.#spend(examination, work, most)));
      field = this.#ranked(field);
    }

    let best: Cure | null = null;
    for (const [place, part] of CONFIRMING.entries()) {
      const candidate = field[place];
      if (!candidate || !this.#isHalved(evidenceOf(candidate.examination, this.#probe))) break;
      const cure = await this.#confirm(candidate, this.#budget * part);
      if (cure && !this.#isOvershot(cure)) return cure;
      best ??= cure;
    }
    return best;
  }

  /** Null if these rules cannot be played, or have nothing for the probe to read. */
  #examine({ rules }: Change, stage: string): Examination | null {
    const { experiment, ledger } = this.#before;
    const seed = `${experiment.seed}/${stage}`;
    const examination = ifAllowed(() => new Examination({ ...experiment, rules, seed }, ledger));
    return examination && this.#probe.keys.every((key) => examination.has(key))
      ? examination
      : null;
  }

  /** As many of the changes as the work allows. Each is played first to learn what it costs. */
  async #firstHeat(work: number): Promise<Candidate[]> {
    const { plan, ledger, experiment } = this.#before;
    const { game, arms } = plan.trial;
    const changes = changesFor(game, must(arms[0]).rules, this.#fault.suspicion);
    const tried = changes.slice(0, MOST_CHANGES);
    const end = ledger.work + work;
    const field: Candidate[] = [];

    for (const [place, change] of tried.entries()) {
      if (ledger.work >= end || ledger.isStopped) break;
      const examination = this.#examine(change, 'heats');
      if (!examination) continue;
      await this.#play(examination, PILOT_GAMES);
      if (this.#isStillStuck(examination)) continue;
      const fewest = Math.min(FEWEST_IN_A_HEAT * this.#costIn(examination), work / 4);
      const most = Math.max(experiment.games * MOST_IN_A_HEAT, FEWEST_IN_A_HEAT);
      await this.#spend(examination, Math.max(work / tried.length, fewest), most);
      field.push({ ...change, place, examination });
    }
    return field;
  }

  /** Games that never end are the dearest of all, so two of them rule a change out. */
  #isStillStuck(examination: Examination): boolean {
    const briefs = examination.briefsOf(PLAIN);
    return briefs.length > 0 && briefs.every(({ ending }) => ending === 'limit');
  }

  #costIn(examination: Examination): number {
    return meanOf(this.#probe.keys.map((key) => examination.costOf(key)));
  }

  #spend(examination: Examination, work: number, most: number): Promise<void> {
    return this.#play(examination, Math.min(work / this.#costIn(examination), most));
  }

  async #play(examination: Examination, games: number): Promise<void> {
    const { keys } = this.#probe;
    const each = Math.max(Math.floor(games / keys.length), 0);
    await Promise.all(keys.map((key) => examination.play(key, each)));
  }

  /** How far a figure is from where it should be. */
  #missOf({ value, games }: Evidence): number {
    const { ideal } = this.#probe;
    if (games === 0) return Infinity;
    return ideal === undefined
      ? Math.max(excessOf(this.#probe, value), 0)
      : Math.abs(value - ideal);
  }

  #isHalved(evidence: Evidence): boolean {
    return this.#missOf(evidence) <= this.#missOf(this.#fault.evidence) / 2;
  }

  /** As when a slow start hands the advantage to the other side. */
  #isOvershot({ value }: Evidence): boolean {
    const { ideal, line } = this.#probe;
    return ideal !== undefined && (ideal - value) / (line - ideal) >= 1;
  }

  #ranked(field: readonly Candidate[]): Candidate[] {
    const missOf = ({ examination, place, undoes }: Candidate): number =>
      this.#missOf(evidenceOf(examination, this.#probe)) +
      this.#harmIn(examination, must(this.#probe.keys[0]), undoes) +
      (LUCK * place) / (place + 1) / Math.sqrt(examination.roundsOf(must(this.#probe.keys[0])));
    return field
      .filter(({ examination }) => examination.failed === 0)
      .map((candidate) => ({ candidate, miss: missOf(candidate) }))
      .filter(({ miss }) => miss < Infinity)
      .sort((one, other) => one.miss - other.miss)
      .map(({ candidate }) => candidate);
  }

  /** The share of the games that the figure rests on. */
  #coverOf(examination: Examination): number {
    const played = this.#probe.keys.reduce((sum, key) => sum + examination.roundsOf(key), 0);
    return evidenceOf(examination, this.#probe).games / played;
  }

  /** Above 0 if the change spoils the games at a table in another way. */
  #harmIn(after: Examination, key: string, undoes = false): number {
    const growth = (measure: (briefs: readonly Brief[]) => number): number =>
      measure(after.briefsOf(key)) - measure(this.#before.briefsOf(key));
    const fair = fairScoreOf(this.#before);
    const draws = growth((briefs) => meanOf(briefs.map(({ ending }) => +(ending !== 'win'))));
    const edge = growth((briefs) => Math.abs(meanOf(briefs.map(firstMoversScore)) - fair));
    const [now, then] = [after, this.#before].map((one) =>
      meanOf(one.briefsOf(key).map(({ turns }) => turns)),
    );
    const scale = must(now) / must(then);
    // A stalemate is the worse fault, and any cure for it makes games shorter and less even.
    if (this.#fault.suspicion.kind === 'stalemate') return Math.max(edge - 2 * SPOILING, draws, 0);
    // A figure that most games no longer have is not cured.
    const isResized =
      (!undoes && (scale > RESIZING || scale < 1 / RESIZING)) ||
      this.#coverOf(after) < this.#coverOf(this.#before) / 2;
    return Math.max(draws - SPOILING, edge - SPOILING, isResized ? 1 : 0, 0);
  }

  async #confirm(candidate: Candidate, work: number): Promise<Cure | null> {
    const fresh = must(this.#examine(candidate, 'fresh'));
    const isPlain = this.#probe.keys.includes(PLAIN);
    const affordable = work / this.#costIn(candidate.examination) / (isPlain ? 1 : 1.5);
    const games = Math.min(Math.floor(affordable), fresh.experiment.games);
    if (games < FEWEST_TO_CONFIRM) return null;
    await Promise.all([this.#play(fresh, games), fresh.play(PLAIN, isPlain ? 0 : games >> 1)]);

    const [after, before] = [evidenceOf(fresh, this.#probe), this.#fault.evidence];
    const margin = ({ interval: [low, high] }: Evidence): number => (high - low) / 2;
    const isClear =
      Math.abs(after.value - before.value) > Math.hypot(margin(after), margin(before));
    const helps = isClear && this.#isHalved(after);
    const isWhole = !fresh.ledger.isStopped && fresh.failed === 0;
    if (!isWhole || !helps || this.#harmIn(fresh, PLAIN, candidate.undoes) > 0) return null;

    const figures = `from ${roundText(before.value, 'share')} to ${estimateText(after, 'share')}`;
    const caution = this.#isOvershot(after) ? ' That goes too far the other way.' : '';
    const sentence = `One change helps – ${candidate.words}. It took that ${figures}, in ${gamesText(after.games).replace(' ', ' fresh ')}.${caution}`;
    const { rules } = must(fresh.plan.trial.arms[0]);
    return { change: candidate.words, rules, ...after, sentence };
  }
}
