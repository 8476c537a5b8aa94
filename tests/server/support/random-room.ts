import { assert } from 'vitest';
import type { Random } from '../../../src/engine/random.ts';
import { TestRoom } from './client.ts';

/** By the room's status, and by whose seat it is. One that is listed twice is twice as likely. */
const DEEDS = {
  waiting: {
    person: ['ready', 'ready', 'ready', 'ready', 'leave', 'handicap', 'moveSeat'],
    bot: ['leave'],
    nobody: ['join', 'join', 'join', 'handOver'],
  },
  playing: { person: ['play', 'resign', 'handOver', 'takeBack', 'moveSeat'] },
  over: { person: ['rematch', 'moveSeat'] },
};

/** What the people round one room believe of it, and the things that they do to it at random. */
export class RandomRoom {
  readonly resigned = new Set<number>();
  next: RandomRoom | null = null;

  constructor(
    /** Its tokens are the ones that should work. */
    readonly room: TestRoom,
    readonly random: Random,
    /** Every token that this room or its rematches ever gave out. */
    readonly issued: Set<string>,
  ) {}

  /** Does one thing that suits the room as it stands. */
  async act() {
    const { status, seats } = await this.room.lobby();
    const seat = this.random.pick([...seats.keys()]);
    const token = this.room.tokens[seat];
    const sitter = seats[seat].bot ? 'bot' : 'nobody';
    const deed: string = this.random.pick(DEEDS[status][token ? 'person' : sitter] ?? ['play']);
    await this[deed](seat, token);
  }

  async join(seat) {
    const { token } = await this.room.join({
      name: 'Sam',
      seat,
      ready: false,
      confirm: this.#coin(),
    });
    this.issued.add(token);
  }

  async leave(seat, token) {
    await this.room.ok('DELETE', `/seats/${seat}`, token && this.#coin() ? token : this.room.host);
    this.room.tokens[seat] = undefined;
  }

  ready(seat, token) {
    return this.#attempt('PATCH', `/seats/${seat}`, token, { ready: true });
  }

  async handicap(seat, token) {
    const { game } = await this.room.lobby();
    const change = { 'sky-ace': { hero: 'slaymaster' }, challenge: { deckSize: 3 } }[game];
    await this.#attempt('PATCH', `/seats/${seat}`, token, change);
  }

  handOver(seat) {
    return this.#attempt('PUT', `/seats/${seat}/bot`, this.room.host, { level: 'easy' });
  }

  takeBack(seat, token) {
    return this.#attempt('DELETE', `/seats/${seat}/bot`, token);
  }

  async resign(seat, token) {
    if (await this.#attempt('POST', '/resignation', token)) this.resigned.add(seat);
  }

  play() {
    return this.room.play(3);
  }

  async moveSeat(seat, token) {
    const { host } = this.room;
    const body = { hostToken: this.#coin() ? host : undefined };
    const { pass } = await this.room.ok('POST', '/passes', token, body);
    const moved = await this.room.ok('POST', '/claims', undefined, { pass });
    this.issued.add(moved.token).add(moved.hostToken ?? host);
    this.#replace(token, moved.token);
    if (moved.hostToken) this.#replace(host, moved.hostToken);
  }

  async rematch(_seat, token) {
    const { client, host, tokens } = this.room;
    const { code } = await this.room.ok('POST', '/rematch', token);
    const room = new TestRoom(client, code, host, [...tokens]);
    this.next ??= new RandomRoom(room, this.random, this.issued);
    assert.equal(code, this.next.room.code);
  }

  /** Everybody comes back and is ready. One resigns, and the rest play to the end. */
  async finish() {
    const { seats } = await this.room.lobby();
    for (const [seat, { name }] of seats.entries()) if (name === null) await this.join(seat);
    const { people } = this;
    for (const [seat, token] of people) await this.takeBack(seat, token);
    for (const [seat, token] of people) await this.ready(seat, token);
    if (seats.length > 2 && people.length > 0) await this.resign(...this.random.pick(people));
    await this.room.play();
  }

  get people() {
    return [...this.room.tokens.entries()].filter(([, token]) => token);
  }

  /** Each seat, and the host, has the one working token that it should, and no other works. */
  async expectOneTokenEach() {
    const tokens = [...this.issued];
    const { holds } = await this.room.ok('POST', '/summary', undefined, { tokens });
    const { host, tokens: good } = this.room;
    const seatOf = (token) => (good.includes(token) ? good.indexOf(token) : null);
    assert.deepEqual(
      holds,
      tokens.map((token) => (token === host ? 'host' : seatOf(token))),
    );

    const tried = this.random.pick(tokens);
    const { status } = await this.room.send('GET', '', tried);
    assert.equal(status, tried === host || good.includes(tried) ? 200 : 401);
  }

  #replace(old: string, token: string) {
    const { room } = this;
    if (room.host === old) room.host = token;
    else if (room.tokens.includes(old)) room.tokens[room.tokens.indexOf(old)] = token;
    else return;
    if (this.next) this.next.#replace(old, token);
  }

  /** The bots move on meanwhile, so it may be too late. It must never be a fault, or a lock-out. */
  async #attempt(...request: Parameters<TestRoom['send']>) {
    const { status } = await this.room.send(...request);
    assert.include([200, 403, 409], status);
    return status === 200;
  }

  #coin() {
    return this.random.pick([true, false]);
  }
}
