import { numberIn } from '../../collection/import/values.ts';
import { nameKey, tidyName, vocabulary } from '../../collection/names.ts';
import { refuse } from '../../engine/errors.ts';
import type { Game, Seat } from '../../engine/game.ts';
import { BOT_LEVELS, checkPlayerCount } from '../../engine/seats.ts';
import { teamSettingOf } from '../../engine/teams.ts';
import { quote } from '../../engine/words.ts';
import { LONGEST_NAME, type Playtest } from '../playtest.ts';

type Outcome = Pick<Playtest, 'players' | 'first' | 'winners' | 'draw'>;

const endingIn = vocabulary<'draw' | 'unfinished' | 'first'>({
  draw: `draw a-draw drawn it-was-a-draw tie a-tie tied stalemate nobody no-one none no-winner neither
    both everyone unentschieden remis égalité match-nul empate`,
  unfinished: 'unfinished not-finished did-not-finish didnt-finish abandoned stopped gave-up dnf',
  first: 'first 1st first-player first-mover',
});

const BOT = new RegExp(`^(?:the )?(?:(?:${BOT_LEVELS.join('|')}) )?(?:bot|computer)$`, 'i');
/** Narrower than the importer's blanks, since Nan plays too. */
const NO_NAME = /^(?:[-–—?]*|n\/a|null|unknown|not sure|tbd)$/i;
const LONGEST_LIST = 2000;
const BETWEEN_NAMES = /[,;&+/\n]| (?:and|vs?\.?) /i;

/** Who played, who began and who won. Without `listed`, it is a game of two sides. */
export function outcomeIn(game: Game, first: string, winner: string, listed: string): Outcome {
  checkNames(first);
  checkNames(winner);
  const count = numberIn(listed);
  const names = count === undefined ? namesIn(listed.slice(0, LONGEST_LIST)) : [];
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
    const seat = players.findIndex((player) => isSameName(player, name));
    return seat >= 0 ? seat : refuse('bad-file', `${quote(name)} is not one of its Players.`);
  };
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
function resultIn(game: Game, cell: string, starters: string[]): { won: string[]; draw: boolean } {
  // "Ana won!" and "Ana (just)" are Ana, unless brackets tell two of that name apart.
  const hasBrackets = starters.some((name) => name.includes('('));
  const winner = cell.replace(hasBrackets ? /!+$/ : /\s*\(.*\)$|(?: won| wins)?!*$/i, '');
  const won = namesIn(winner);
  if (won.some((name) => starters.some((starter) => isSameName(starter, name)))) {
    // Where there are no teams, winners can only have shared the game.
    return { won, draw: won.length > starters.length && !teamSettingOf(game) };
  }

  const ending = endingIn(winner);
  if (ending === 'unfinished') refuse('bad-file', 'The game was not finished.');
  if (ending === 'draw') return { won: [], draw: true };
  if (won.length === 0) refuse('bad-file', 'Winner is empty. Write a name, or "draw".');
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

function namesIn(cell: string): string[] {
  const names = NO_NAME.test(cell) ? [] : cell.split(BETWEEN_NAMES).map(tidyName);
  return names.filter((name) => !NO_NAME.test(name));
}

function isSameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}

function distinct(names: readonly string[]): string[] {
  return names.filter((name, place) => names.findIndex((one) => isSameName(one, name)) === place);
}
