import { stringify } from 'safe-stable-stringify';
import { LONGEST_NOTE, type Playtest } from './playtest.ts';

/** What came of an arrival: it was `new`, it `corrected` a game here, or it was `known` already. */
export type Arrival = 'new' | 'corrected' | 'known';

/** Playtests, with each game once however often it arrives. */
export class Ledger {
  readonly #byId = new Map<string, Playtest>();
  readonly #idByRecord = new Map<string, string>();

  constructor(playtests: Iterable<Playtest> = []) {
    for (const playtest of playtests) this.add(playtest);
  }

  all(): Playtest[] {
    return [...this.#byId.values()];
  }

  /** The copy of this game that is here. */
  find({ id, record }: Playtest): Playtest | undefined {
    const twin = this.#byId.get(this.#idByRecord.get(record ?? '') ?? '');
    // A record from the command has no identity, and is known only by what happened in it.
    const isBare = id === record || twin?.id === record;
    return this.#byId.get(id) ?? (isBare ? twin : undefined);
  }

  add(arrival: Playtest): Arrival {
    const here = this.find(arrival);
    const kept = here ? { ...joined(here, arrival), id: here.id } : arrival;
    this.#byId.set(kept.id, kept);
    if (kept.record) this.#idByRecord.set(kept.record, kept.id);
    if (!here) return 'new';
    return stringify(kept) === stringify(here) ? 'known' : 'corrected';
  }
}

/**
 * The copy that was corrected more often stands. Between two corrected as often, each fills the
 * other's gaps, both notes are kept, and every device makes the same choice for the rest.
 */
function joined(one: Playtest, other: Playtest): Playtest {
  const lead = (one.edits ?? 0) - (other.edits ?? 0);
  if (lead !== 0) return lead > 0 ? one : other;
  const [leading, rest] = stringify(one) >= stringify(other) ? [one, other] : [other, one];
  return {
    ...leading,
    date: leading.date ?? rest.date,
    minutes: leading.minutes ?? rest.minutes,
    fun: leading.fun ?? rest.fun,
    note: bothNotes(leading.note, rest.note),
  };
}

function bothNotes(one = '', other = ''): string | undefined {
  if (one.includes(other)) return one || undefined;
  return other.includes(one) ? other : `${one}\n${other}`.slice(0, LONGEST_NOTE);
}
