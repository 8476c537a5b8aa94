import { must } from '../../engine/errors.ts';
import type { Game, Result, Seat } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import { resultAfterResigning } from '../../engine/resignation.ts';
import type { BotLevel } from '../../engine/seats.ts';
import { openRecord } from '../../games/catalogue.ts';
import type { Lobby, Note, Proposal } from '../../protocol/lobby.ts';
import type { Loss } from '../../protocol/socket.ts';
import type { Change } from '../storage/store.ts';
import { Allowances, lengthOf, type Member } from './allowances.ts';
import type { Entry, Opening, Place } from './entries.ts';
import { gameOf } from './game-version.ts';
import { lastForfeitNote, standInNote } from './notes.ts';
import { TurnClock } from './turn-clock.ts';
import type { Uptime } from './uptime.ts';

interface OpenProposal extends Omit<Proposal, 'waitingFor'> {
  readonly accepted: Set<Seat | null>;
}

/** One room in memory: what its stored changes add up to. */
export class Room {
  readonly code: string;
  readonly opening: Opening;
  readonly game: Game;
  readonly places: Place[];
  readonly clock: TurnClock;
  readonly allowances = new Allowances();
  /** By hash, oldest first: the tokens that have stopped working. */
  readonly formerTokens = new Map<string, { readonly member: Member; readonly why: Loss }>();
  readonly notes: Note[] = [];
  hostHash: string;
  /** How often the terms of play have changed. */
  terms = 0;
  proposal: OpenProposal | null = null;
  /** Null until play starts. */
  referee: Referee | null = null;
  rematch: string | null = null;

  /** How many changes are stored, when the last was made, and the length of their text. */
  version = 0;
  changedAt = 0;
  storedSize = 0;
  /** Goes up whenever the lobby may look different. */
  lobbyVersion = 0;

  /** What has been done here but not yet stored. Nobody may be shown the room meanwhile. */
  #unsaved: Entry[] = [];

  private constructor(code: string, opening: Opening, uptime: Uptime) {
    this.code = code;
    this.opening = opening;
    this.game = gameOf(opening);
    this.places = [...opening.places];
    this.clock = new TurnClock(opening.clock, opening.places.length, uptime);
    this.hostHash = opening.hostHash;
  }

  static open(code: string, opening: Opening, uptime: Uptime): Room {
    const room = new Room(code, opening, uptime);
    room.enter(opening);
    return room;
  }

  /** Call `follow` with this same change next. */
  static fromFirst(change: Change, uptime: Uptime): Room {
    const [opening] = JSON.parse(change.entries) as [Opening];
    return new Room(change.room, opening, uptime);
  }

  get status(): Lobby['status'] {
    if (!this.referee) return 'waiting';
    return this.referee.result ? 'over' : 'playing';
  }

  get toMove(): Seat | null {
    return this.referee?.toMove ?? null;
  }

  get botToMove(): BotLevel | null {
    return this.toMove === null ? null : this.place(this.toMove).bot;
  }

  /** Whether a person must move against a clock. */
  get isTimed(): boolean {
    return this.opening.clock !== null && this.toMove !== null && !this.botToMove;
  }

  /** Those whose stand-ins play on. */
  get resigned(): Seat[] {
    return this.#seatsWhere(({ left }) => left === 'resigned');
  }

  /** The people who have not answered the proposal. */
  get yetToAccept(): Seat[] {
    const people = this.#seatsWhere(({ tokenHash, bot }) => tokenHash !== null && !bot);
    return people.filter((seat) => this.proposal?.accepted.has(seat) === false);
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.length > 0;
  }

  place(seat: Seat): Place {
    return must(this.places[seat]);
  }

  tokenHashOf(member: Member): string | null {
    return member === 'host' ? this.hostHash : this.place(member).tokenHash;
  }

  lobby(): Lobby {
    const { game, rules, clock, hints } = this.opening;
    const seats = this.places.map(({ name, bot, left, ready, settings }) => {
      return { name, bot, left, ready, settings };
    });
    const { code, status, rematch, terms, lobbyVersion: version, proposal: open } = this;
    const proposal = open && {
      id: open.id,
      by: open.by,
      seats: open.seats,
      waitingFor: this.yetToAccept,
    };
    const notes = [...this.notes];
    return {
      code,
      game,
      rules,
      clock,
      hints,
      status,
      seats,
      rematch,
      version,
      terms,
      proposal,
      notes,
    };
  }

  enter(entry: Entry): void {
    this.#unsaved.push(entry);
    this.#apply(entry, Date.now());
  }

  changePlace(seat: Seat, change: Partial<Place>): void {
    this.enter({ type: 'seat', seat, change });
  }

  /** Pays for a change that a member could ask for without end, or refuses it. */
  spend(member: Member, settings?: object): void {
    this.allowances.check(member);
    this.enter({ type: 'spent', member, text: lengthOf(settings) });
  }

  /** Like entering `started`, but it spares checking the record that it has just made. */
  start(referee: Referee): void {
    this.#unsaved.push({ type: 'started', record: referee.sharedRecord() });
    this.#started(referee, Date.now());
    this.lobbyVersion++;
  }

  /** A refusal changes nothing. */
  play(text: string): void {
    const referee = must(this.referee);
    referee.play(text);
    const { played, chance } = referee.moment();
    this.#unsaved.push({ type: 'move', move: must(played).move, chance });
    this.#moved(Date.now());

    const { resigned } = this;
    const result = resigned.length > 0 && resultAfterResigning(referee, resigned);
    if (result) this.enter({ type: 'stopped', result });
  }

  /** Gives all that is unsaved as the next change. If that is not stored, discard the room. */
  takeChange(): Change {
    const entries = JSON.stringify(this.#unsaved);
    const change = { room: this.code, version: this.version + 1, made_at: Date.now(), entries };
    this.#unsaved = [];
    this.#count(change);
    return change;
  }

  /** Catches up with the next stored change. */
  follow(change: Change): void {
    for (const entry of JSON.parse(change.entries) as Entry[]) this.#apply(entry, change.made_at);
    this.#count(change);
  }

  #count(change: Change): void {
    this.version = change.version;
    this.changedAt = change.made_at;
    this.storedSize += change.entries.length;
  }

  #apply(entry: Entry, time: number): void {
    if (entry.type !== 'move') this.lobbyVersion++;
    switch (entry.type) {
      case 'opened':
        return;
      case 'seat':
        return this.#placeChanged(entry.seat, entry.change);
      case 'started':
        return this.#started(openRecord(entry.record), time);
      case 'move':
        must(this.referee).replay(entry.move, entry.chance);
        return this.#moved(time);
      case 'stopped':
        return this.#stopped(entry.result, entry.by);
      case 'clock-restarted':
        return this.clock.restart(time);
      case 'clock-resumed':
        return this.clock.resume(time, entry.msLeft);
      case 'rematch':
        this.rematch = entry.code;
        return;
      case 'host':
        this.#retireToken('host', 'moved');
        this.hostHash = entry.hash;
        return;
      case 'spent':
        return this.allowances.spend(entry.member, entry.text);
      case 'vacated':
        this.#retireToken(entry.seat, entry.why);
        this.allowances.vacate(entry.seat, entry.text);
        this.proposal = null;
        return;
      case 'terms-changed':
        return this.#termsChanged(entry.forAll);
      case 'proposed': {
        const { by, seats } = entry;
        this.proposal = { id: this.lobbyVersion, by, seats, accepted: new Set([by]) };
        return;
      }
      case 'proposal-accepted':
        must(this.proposal).accepted.add(entry.seat);
        return;
      case 'proposal-dropped':
        this.proposal = null;
        return;
      default:
        throw new Error('This room holds an entry from a newer Homebrawl.');
    }
  }

  #placeChanged(seat: Seat, change: Partial<Place>): void {
    const before = this.place(seat);
    if (change.tokenHash) {
      this.#retireToken(seat, 'moved');
      // A retry key gives the same token to one who left and has come back.
      this.formerTokens.delete(change.tokenHash);
    }
    this.places[seat] = { ...before, ...change };
    if (this.referee && change.left !== undefined && change.left !== before.left) {
      this.notes.push(standInNote(this.referee, seat, change.left));
    }
  }

  #retireToken(member: Member, why: Loss): void {
    const hash = this.tokenHashOf(member);
    if (hash !== null) this.formerTokens.set(hash, { member, why });
  }

  #termsChanged(forAll = false): void {
    this.terms++;
    this.proposal = null;
    for (const [seat, place] of this.places.entries()) {
      if ((forAll || place.confirms) && !place.bot) this.places[seat] = { ...place, ready: false };
    }
  }

  #started(referee: Referee, time: number): void {
    this.referee = referee;
    this.proposal = null;
    this.clock.restart(time);
    for (const [seat, { left }] of this.places.entries()) {
      if (left) this.notes.push(standInNote(referee, seat, left));
    }
  }

  #moved(time: number): void {
    const { played, story } = must(this.referee).moment();
    this.clock.moved(time, must(played).seat, story.seenBy(null).length, this.toMove);
    if (this.status === 'over') this.lobbyVersion++;
  }

  #stopped(result: Result, by: Seat | undefined): void {
    const referee = must(this.referee);
    // Between two, the result's own line says it all.
    if (by !== undefined && this.places.length > 2) {
      this.notes.push(lastForfeitNote(referee, by, result.reason));
    }
    if (referee.result) referee.overrule(result, this.resigned);
    else referee.stop(result);
  }

  #seatsWhere(test: (place: Place) => boolean): Seat[] {
    return this.places.map((_, seat) => seat).filter((seat) => test(this.place(seat)));
  }
}
