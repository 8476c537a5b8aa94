import type { Fighter } from '../hands.ts';
import { callsOf, suits, type Answer, type Deck } from './decks.ts';
import { valueOf, type Matrix } from './simplex.ts';

const DRAW = 0.5;
const TINY = 1e-9;

export interface Outlook {
  /** The share of a chance that is solved. The rest is judged, so that a lost game is fought on. */
  readonly solved: number;
  readonly tieLimit: number;
  /** The most battles that the turn limit still allows. */
  readonly turnsLeft: number;
  judge(next: Deck, later: Deck): number;
}

/** One call's payoffs for the challenger. Those of its ties depend on how many came before. */
interface Table extends Matrix {
  readonly ties: readonly { readonly cell: number; readonly kept: Deck }[];
}

/** What is known of two decks, with one of them to challenge. */
interface Meeting {
  readonly judged: number;
  tables?: readonly Table[];
  /** The solved chance, if it is the same whatever a tie would lead to. */
  regardless?: number;
  /** Or else by the number of ties left. */
  readonly solved: number[];
}

/** The chances of two seats that know each other's decks, and both mix their cards perfectly. */
export class Foresight {
  readonly #outlook: Outlook;
  readonly #meetings = new Map<Deck, Map<Deck, Meeting>>();

  constructor(outlook: Outlook) {
    this.#outlook = outlook;
  }

  /** For the deck that challenges next, when `tiesLeft` more ties in a row would draw the game. */
  chance(next: Deck, later: Deck, tiesLeft = this.#outlook.tieLimit): number {
    if (next.size === 0 || later.size === 0) return DRAW + Math.sign(next.size - later.size) / 2;
    if (tiesLeft === 0) return DRAW;
    const { solved, turnsLeft } = this.#outlook;
    const meeting = this.#meetingOf(next, later);
    let chance = (1 - solved) * meeting.judged;
    if (solved > 0) chance += solved * this.#solve(meeting, next, later, tiesLeft);

    // A deck cannot lose more than a card a turn.
    if (later.size > turnsLeft) chance = Math.min(chance, DRAW);
    return next.size > turnsLeft ? Math.max(chance, DRAW) : chance;
  }

  /** The challenger's chance after a battle, or null if it is a tie and rests no card. */
  outcome(challenger: Deck, place: number, target: Deck, answer: Answer): number | null {
    const lead = target.leadOver(challenger.fighters[place] as Fighter, answer);
    if (lead === 0 && !answer.allIn) return null;
    const challengerLeft = lead > 0 ? challenger.without(place) : challenger;
    const targetLeft = lead < 0 || answer.allIn ? answer.lessened : answer.kept;
    return 1 - this.chance(targetLeft, challengerLeft);
  }

  #meetingOf(next: Deck, later: Deck): Meeting {
    let byLater = this.#meetings.get(next);
    if (!byLater) this.#meetings.set(next, (byLater = new Map<Deck, Meeting>()));
    let meeting = byLater.get(later);
    if (!meeting) {
      meeting = { judged: this.#outlook.judge(next, later), solved: [] };
      byLater.set(later, meeting);
    }
    return meeting;
  }

  #solve(meeting: Meeting, next: Deck, later: Deck, tiesLeft: number): number {
    if (!meeting.tables) {
      meeting.tables = this.#tablesOf(next, later);
      const least = bestCall(meeting.tables, () => 0);
      if (bestCall(meeting.tables, () => 1) - least < TINY) meeting.regardless = least;
    }
    const known = meeting.regardless ?? meeting.solved[tiesLeft];
    if (known !== undefined) return known;

    // All are worked out before any is written, since a second tie comes back to these tables.
    const afterTies = new Map<Deck, number>();
    for (const { ties } of meeting.tables) {
      for (const { kept } of ties) {
        if (!afterTies.has(kept)) afterTies.set(kept, 1 - this.chance(kept, next, tiesLeft - 1));
      }
    }
    const chance = bestCall(meeting.tables, (kept) => afterTies.get(kept) as number);
    return (meeting.solved[tiesLeft] = chance);
  }

  #tablesOf(challenger: Deck, target: Deck): Table[] {
    const { answers } = target;
    const outcomes = challenger.fighters.map((_, place) =>
      answers.map((answer) => this.outcome(challenger, place, target, answer)),
    );

    return callsOf(challenger).map(({ stat, places }) => {
      const cells: number[] = [];
      const ties: { cell: number; kept: Deck }[] = [];
      for (const place of places) {
        for (let at = 0; at < answers.length; at++) {
          const answer = answers[at] as Answer;
          if (!suits(answer, stat)) continue;
          const outcome = outcomes[place]?.[at] ?? null;
          if (outcome === null) ties.push({ cell: cells.length, kept: answer.kept });
          cells.push(outcome ?? DRAW);
        }
      }
      return { rows: places.length, columns: cells.length / places.length, cells, ties };
    });
  }
}

/** The call is heard before the answer, so nothing is gained by mixing calls. */
function bestCall(tables: readonly Table[], afterTie: (kept: Deck) => number): number {
  let best = 0;
  for (const table of tables) {
    for (const { cell, kept } of table.ties) table.cells[cell] = afterTie(kept);
    best = valueOf(table, best);
  }
  return best;
}
