import { folded } from '../collection/names.ts';
import { HomebrawlError, refuse } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { didYouMean, listed, printable, quote } from '../engine/words.ts';
import type { Playtest } from './playtest.ts';
import type { NamedSet } from './sheet/rules-cell.ts';

const MOST_GAMES_IN_A_FILE = 20_000;

/** What a file may refer to. */
export interface Known {
  readonly games: readonly Game[];
  readonly saved?: readonly NamedSet[];
}

interface Place {
  /** In a workbook that has several. */
  readonly sheet?: string;
  /** As a spreadsheet numbers it. In a backup or a results file, the game's place, from 1. */
  readonly row?: number;
}

export interface Problem extends Place {
  readonly message: string;
  /** The game was counted, though a cell was left out or is in doubt. */
  readonly counted: boolean;
}

/** What one file gives. One bad game never costs the others. */
export class Reading {
  readonly playtests: Playtest[] = [];
  readonly problems: Problem[] = [];

  /** `read` refuses a game that cannot be used, and may remark on one that can. */
  take(place: Place, read: (remark: (message: string) => void) => Playtest): void {
    const remarks: string[] = [];
    try {
      this.playtests.push(read((message) => remarks.push(message)));
      if (remarks.length > 0) {
        this.problems.push({ ...place, message: remarks.join(' '), counted: true });
      }
    } catch (error) {
      if (!(error instanceof HomebrawlError)) throw error;
      this.problems.push({ ...place, message: error.message, counted: false });
    }
  }
}

export function checkGameCount(games: number): void {
  if (games <= MOST_GAMES_IN_A_FILE) return;
  refuse('too-large', 'It has more than 20,000 games, which is the most that one file holds.');
}

export function gameCalled(games: readonly Game[], text: string): Game {
  const key = folded(text.slice(0, 200));
  const game =
    games.find(({ id }) => id === text) ??
    games.find(({ id, name }) => [id, name, `the ${name}`].map(folded).includes(key));
  if (game) return game;
  const names = games.map(({ name }) => name);
  const help = didYouMean(text, names) || ` The games are ${listed(names)}.`;
  return refuse('unknown-game', `There is no game ${quote(text)}.${help}`);
}

/** "games.xlsx, sheet "May", row 4: Winner is empty." */
export function problemText({
  file,
  sheet,
  row,
  message,
  counted,
}: Problem & { file?: string }): string {
  const place = [file && printable(file), sheet && `sheet ${quote(sheet)}`, row && `row ${row}`];
  const lead = place.filter(Boolean).join(', ');
  return `${lead && `${lead}: `}${message}${counted ? ' The game still counts.' : ''}`;
}
