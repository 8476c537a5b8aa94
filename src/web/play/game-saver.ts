import type { UncheckedRecord } from '../../engine/record.ts';
import { messageOf } from '../parts/error-message.ts';
import { pointsAfter, sharedMoves } from '../storage/same-game.ts';
import { savedGames, withNotes, type GameNotes, type SavedGame } from '../storage/saved-games.ts';
import { Signal } from '../storage/signal.ts';
import { tableNews } from '../storage/table-news.ts';

const OVERTAKEN = 'This game had moved on in another tab, so your last move here was not played.';

/** Keeps one game in step with its stored copy, which another tab may be playing too. */
export class GameSaver {
  readonly saved: Signal<SavedGame>;
  readonly #id: string | null;
  readonly #follow: (record: UncheckedRecord) => void;
  #requests = 0;

  /** `follow` is given the stored record whenever it differs from this tab's. No id stores nothing. */
  constructor(id: string | null, saved: SavedGame, follow: (record: UncheckedRecord) => void) {
    this.#id = id;
    this.saved = new Signal(saved);
    this.#follow = follow;
  }

  /** Follows other tabs, until the function that it gives is called. */
  watch(): () => void {
    const id = this.#id;
    if (id === null) return () => undefined;
    return savedGames.watch(id, (stored) => {
      // What it tells of may be older than a write that is on its way, so storage is asked in turn.
      const isNews = stored && JSON.stringify(stored) !== JSON.stringify(this.saved.get());
      if (isNews) void this.#settle(savedGames.get(id));
    });
  }

  /** It is written only over the moves that it was played from. `chosen`: a person made it. */
  saveMoves(record: UncheckedRecord, chosen: boolean): Promise<void> {
    const before = this.saved.get();
    const { moves } = before.record;
    const points = pointsAfter(moves, sharedMoves(moves, record.moves));
    const playedAt = Date.now();
    const moved = (saved: SavedGame): SavedGame => ({
      ...saved,
      record,
      playedAt,
      ...(points.length > 0 && { undone: [...(saved.undone ?? []), ...points] }),
    });

    if (chosen) tableNews.set(null);
    this.saved.set(moved(before));
    if (this.#id === null) return Promise.resolve();
    const writing = savedGames.update(this.#id, (stored = before) =>
      hasSameMoves(stored.record, before.record) ? moved(stored) : stored,
    );
    return this.#settle(
      writing.then((stored) => {
        if (chosen && !hasSameMoves(stored.record, record)) this.#tell(OVERTAKEN);
        return stored;
      }),
    );
  }

  saveNotes(notes: GameNotes): void {
    const before = this.saved.get();
    this.saved.set(withNotes(before, notes));
    if (this.#id === null) return;
    void this.#settle(savedGames.update(this.#id, (stored = before) => withNotes(stored, notes)));
  }

  /** Takes storage's answer to the latest request as the truth. A deleted game plays on. */
  #settle(answer: Promise<SavedGame | undefined>): Promise<void> {
    const request = ++this.#requests;
    return answer
      .then((stored) => {
        if (!stored || request !== this.#requests) return;
        const hasMoved = !hasSameMoves(stored.record, this.saved.get().record);
        this.saved.set(stored);
        if (hasMoved) this.#follow(stored.record);
      })
      .catch((error: unknown) => this.#tell(messageOf(error)));
  }

  #tell(text: string): void {
    if (this.#id !== null) tableNews.set({ gameId: this.#id, text });
  }
}

function hasSameMoves({ moves }: UncheckedRecord, other: UncheckedRecord): boolean {
  return moves.length === other.moves.length && sharedMoves(moves, other.moves) === moves.length;
}
