import type { GameRecord, RecordedMove } from '../engine/record.ts';
import { Referee } from '../engine/referee.ts';
import { printable } from '../engine/words.ts';
import { terminalLines } from './checks/terminal.ts';
import { faultOf, type Fault, type FaultKind } from './fault.ts';
import type { Inspection } from './inspection.ts';
import { cut, type Script } from './script.ts';

/** A fault, and the game in which it showed, if it took one. */
export interface Failure {
  readonly fault: Fault;
  readonly lead: string;
  readonly script: Script | null;
}

export interface Finding {
  readonly kind: FaultKind;
  readonly message: string;
  /** The failing game, as far as it can be replayed. Null if there is none, or its set-up fails. */
  readonly record: GameRecord | null;
  /** The moves after the record's last, if they cannot be replayed. */
  readonly failingMoves: readonly RecordedMove[];
  /** For a set-up that fails. */
  readonly terms?: { readonly rules: GameRecord['rules']; readonly seats: number };
}

/** A loop that rolls for ever has made a great many. */
const MOST_OUTCOMES_SHOWN = 20;

export function failureOf({ place }: Inspection, thrown: unknown): Failure {
  const script = place && cut(place.script, place.length);
  return { fault: faultOf(thrown), lead: place?.lead ?? '', script };
}

export function findingOf(inspection: Inspection, { fault, lead, script }: Failure): Finding {
  const found = { kind: fault.kind, message: printable(`${lead} ${fault.message}`.trim()) };
  if (!script) return { ...found, record: null, failingMoves: [] };

  // A move that does not repeat might go another way in whatever opens the record.
  const length = script.moves.length - (fault.kind === 'unrepeatable' ? 1 : 0);
  const record = longestRecord(inspection, cut(script, Math.max(0, length)));
  const failingMoves = script.moves.slice(record?.moves.length).map(({ move, chance = [] }) => ({
    move,
    ...(chance.length > 0 && { chance: chance.slice(0, MOST_OUTCOMES_SHOWN) }),
  }));
  const terms = { rules: script.terms.rules, seats: script.terms.seats.length };
  return { ...found, record, failingMoves, ...(!record && { terms }) };
}

function longestRecord(inspection: Inspection, script: Script): GameRecord | null {
  const reached: { referee?: Referee; shown: number } = { shown: -1 };
  try {
    inspection.guarded(() => {
      const game = inspection.settings.file?.load() ?? inspection.game;
      const referee = (reached.referee = new Referee(game, script.terms, script.opening));
      for (const next of [...script.moves, null]) {
        inspection.settings.watchdog?.feed();
        show(referee);
        reached.shown = referee.seq;
        if (next) referee.replay(next.move, next.chance ?? []);
      }
    });
  } catch {
    // The fault has shown again, and the record stops before it.
  }
  if (!reached.referee || reached.shown < 0) return null;
  reached.referee.rewind(reached.shown);
  return reached.referee.record();
}

/** Asks for all that a replay shows of the last step. */
function show(referee: Referee): void {
  for (const viewer of [...referee.terms.seats.keys(), null]) {
    referee.log(viewer, referee.seq);
    terminalLines(referee.game, referee.view(viewer), referee.names);
  }
}
