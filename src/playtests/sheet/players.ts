import { numberIn } from '../../collection/import/values.ts';
import { vocabulary } from '../../collection/names.ts';
import { refuse } from '../../engine/errors.ts';
import type { Game, Seat } from '../../engine/game.ts';
import { BOT_LEVELS, checkPlayerCount } from '../../engine/seats.ts';
import { teamSettingOf } from '../../engine/teams.ts';
import { quote } from '../../engine/words.ts';
import { LONGEST_NAME, type Playtest } from '../playtest.ts';
import { isSameName, namesIn, withoutComment, type People } from './names.ts';

type Outcome = Pick<Playtest, 'players' | 'first' | 'winners' | 'draw'>;

const endingIn = vocabulary<'draw' | 'unfinished' | 'first'>({
  draw: `nobody no-one none no-winner neither both all everyone everybody level even shared we-drew
    unentschieden remis égalité match-nul empate`,
  unfinished: `unfinished not-finished did-not-finish didnt-finish abandoned stopped gave-up dnf quit
    no-result cancelled interrupted incomplete ran-out-of-time out-of-time`,
  first: 'first 1st first-player first-mover',
});

const BOT = new RegExp(`^(?:the )?(?:(?:${BOT_LEVELS.join('|')}) )?(?:bot|computer)$`, 'i');
const DRAW = /^=$|(?:^|\s)(?:draw|drawn|tie|tied|stalemate)(?:$|[\s.,:;])/i;
/** These say nothing of who won, unless the players go by numbers. */
const NO_WINNER = /^(?:[\d\s.,:–-]+|yes|no|true|false|won|lost|win|loss)$/i;
const LONGEST_LIST = 2000;

interface Cells {
  readonly first: string;
  readonly winner: string;
  /** Empty for a game of two sides. */
  readonly players: string;
}

/** Who played, who began and who won. */
export function outcomeIn(
  game: Game,
  cells: Cells,
  people: People,
  remark: (message: string) => void,
): Outcome {
  checkNames(cells.first);
  checkNames(cells.winner);
  const count = numberIn(cells.players);
  const names = count === undefined ? namesIn(cells.players.slice(0, LONGEST_LIST)) : [];
  const isListed = (cell: string): boolean => names.some((name) => isSameName(name, cell));
  const [plainFirst, plainWinner] = people.namesOf(cells.first, cells.winner);
  const first = isListed(cells.first) ? cells.first : plainFirst;
  const winner = isListed(cells.winner) ? cells.winner : plainWinner;
  const starters = namesIn(first);
  const { won, draw } = resultIn(game, winner, starters);
  if ([...starters, ...won, ...names].some((name) => BOT.test(name))) {
    refuse('bad-file', 'A bot played in it, and only games between people count.');
  }

  const hasSides = !draw && names.length === 0 && (count ?? 2) <= 2;
  const sides = hasSides ? asSides(starters, won) : { starters: starters.slice(0, 1), won };
  const players = names.length > 0 ? names : distinct([...sides.starters, ...sides.won]);
  const seats = count ?? (names.length || Math.max(players.length, game.seats.min));
  checkPlayerCount(game, seats);
  if (players.length > seats) refuse('bad-file', `It names more than its ${seats} players.`);

  const seatOf = (name: string): Seat => {
    const seat = [players, players.map(withoutComment)]
      .map((all) => all.findIndex((player) => isSameName(player, name)))
      .find((place) => place >= 0);
    return seat ?? refuse('bad-file', `${quote(name)} is not one of its Players.`);
  };
  const doubt = names.length === 0 && !draw && people.doubtAbout(first, winner);
  if (doubt && !won.some((name) => isSameName(name, starters[0] ?? ''))) remark(doubt);
  const all = Array.from({ length: seats }, (_, seat) => players[seat] ?? '');
  return {
    players: all.map((name) => name.slice(0, LONGEST_NAME)),
    first: sides.starters.map(seatOf)[0],
    winners: won.length === 0 ? [...all.keys()] : distinct(sides.won).map(seatOf),
    draw,
  };
}

function checkNames(cell: string): void {
  if (cell.length > LONGEST_NAME) refuse('too-large', `A name may have ${LONGEST_NAME} letters.`);
  if (/^(?:=.|#[A-Z])/.test(cell))
    refuse('bad-file', `${quote(cell)} is a formula with no result.`);
}

/** Nobody is named in a draw among all. */
function resultIn(
  game: Game,
  winner: string,
  starters: string[],
): { won: string[]; draw: boolean } {
  const won = namesIn(winner);
  if (won.some((name) => starters.some((starter) => isSameName(starter, name)))) {
    // Where there are no teams, winners can only have shared the game.
    return { won, draw: won.length > starters.length && !teamSettingOf(game) };
  }

  const ending = DRAW.test(winner) ? 'draw' : endingIn(winner);
  if (ending === 'unfinished') refuse('bad-file', 'The game was not finished.');
  if (ending === 'draw') return { won: [], draw: true };
  if (won.length === 0) refuse('bad-file', 'Winner is empty. Write a name, or "draw".');
  if (NO_WINNER.test(winner) && !starters.some((name) => /^\d+$/.test(name))) {
    refuse('bad-file', `Winner must be a name or "draw", not ${quote(winner)}.`);
  }
  if (ending !== 'first') return { won, draw: false };
  if (starters.length === 0) refuse('bad-file', 'The first player won, but First is empty.');
  return { won: starters, draw: false };
}

/** Where only two sides are known of, "Ana & Bo" are one of them. */
function asSides(starters: string[], won: string[]): { starters: string[]; won: string[] } {
  const side = (names: string[]): string[] => (names.length > 0 ? [names.join(' & ')] : []);
  const isOneSide = distinct([...starters, ...won]).length < starters.length + won.length;
  if (!isOneSide) return { starters: side(starters), won: side(won) };
  const both = side(distinct([...starters, ...won]));
  return { starters: both, won: both };
}

function distinct(names: readonly string[]): string[] {
  return names.filter((name, place) => names.findIndex((one) => isSameName(one, name)) === place);
}
