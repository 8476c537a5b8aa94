// Where on the table each of a move's choices is made.
import { must } from '../../../../engine/errors.ts';
import type { Move, Seat } from '../../../../engine/game.ts';
import { valuesOf } from '../../../../kit/choices.ts';
import { holderOf, type Site } from '../../../../kit/layout.ts';
import { indexIn } from '../../../../kit/codec.ts';
import type { Field, Verb } from '../../../../kit/moves.ts';
import type { GameState } from '../../../../kit/state.ts';
import type { KitView } from '../../../../kit/view.ts';
import type { DiceView } from '../../../../kit/zones/values.ts';
import type { PileView } from '../../../../kit/zones/zone.ts';
import { luckyChance } from '../acting/rehearsal.ts';
import { holdsCards, seenAt, sitesOf, type TableGame } from '../game.ts';

/** The area of the seats' name plates. No zone can have this name. */
export const PLATES = 'seats';

export interface Place {
  /** A zone's path, PLATES, or a name of its own for a choice that is made in the dock. */
  readonly area: string;
  readonly inDock?: boolean;
  /** For a cell on the board of a seat that the move also chooses: which choice that is. */
  readonly seatChoice?: number;
  /** Added to the choice's index to give a die's face. */
  readonly offset?: number;
}

export interface Setting {
  readonly game: TableGame;
  readonly view: KitView;
  readonly guess: GameState;
}

/** `moves` are the verb's legal ones. */
export function placesOf(setting: Setting, verb: Verb, moves: readonly Move[]): Place[] {
  return verb.choices.map((choice, step) => {
    const docked = { area: `${verb.verb} ${step}`, inDock: true };
    if (choice.kind === 'seat') return { area: PLATES };
    if (choice.kind === 'cell') return boardFor(setting, verb, choice, moves[0]);
    if (choice.kind === 'card') return pileFor(setting, choice, moves) ?? docked;
    const rack = rackFor(setting.game, choice);
    if (rack !== undefined) return { area: columnsOf(rack) };
    if (choice.kind === 'number') return diceFor(setting, verb, choice, moves) ?? docked;
    return docked;
  });
}

/** The shared grid, if any, of which a choice picks a whole column: one that pieces are dropped in. */
export function rackFor({ kit }: TableGame, choice: Field): string | undefined {
  if (!/^col(umn)?$/.test(choice.name) || choice.zone !== undefined) return undefined;
  const choices = kit.moves.flatMap((verb) => verb.choices);
  if (choices.some(({ name, kind }) => name === 'row' || kind === 'cell')) return undefined;
  return Object.entries(kit.zones).find(
    ([, { kind, shape }]) => kind === 'grid' && shape?.columns === choice.size,
  )?.[0];
}

export function columnChoiceOf(game: TableGame, grid: string): Field | undefined {
  const choices = game.kit.moves.flatMap((verb) => verb.choices);
  return choices.find((choice) => rackFor(game, choice) === grid);
}

export function columnsOf(rack: string): string {
  return `columns of ${rack}`;
}

/** The mover's own zones, and then the shared ones. */
function withinReach({ guess }: Setting): Site[] {
  const sites = sitesOf(guess);
  return [guess.mover, null].flatMap((seat) => sites.filter(({ owner }) => owner === seat));
}

/** Whether all of a pile's cards lie side by side, for their owner or for everybody. */
export function isLaidOut(game: TableGame, site: Site): boolean {
  const { zone } = site;
  if (!holdsCards(site) || zone.seenBy === 'nobody') return false;
  return zone.kind === 'hand' || zone.seenBy === 'owner' || isChosenFrom(game, site);
}

export function isChosenFrom(game: TableGame, { name }: Site): boolean {
  return game.kit.moves.some(({ choices }) => choices.some((choice) => choice.zone === name));
}

/** A pile that holds every card on offer, if there is one. */
function pileFor(setting: Setting, choice: Field, moves: readonly Move[]): Place | undefined {
  const { game, view, guess } = setting;
  const offered = new Set(moves.map((move) => choice.wordAt(guess, indexIn(move, choice))));
  const pile = withinReach(setting).find(
    (site) =>
      isLaidOut(game, site) &&
      (choice.zone ?? site.name) === site.name &&
      [...offered].every((id) => seenAt<PileView>(view, site).cards.includes(id)),
  );
  return pile && { area: pile.path };
}

/** A number is a die if its `among` gives a zone of dice, or if it is named for one. */
function diceFor(
  setting: Setting,
  verb: Verb,
  choice: Field,
  moves: readonly Move[],
): Place | undefined {
  const { view, guess } = setting;
  const [first] = moves;
  const isCalledDie = /^(die|dice|face)|(Die|Face)$/.test(choice.name);
  if (!choice.declared.among && !isCalledDie) return undefined;

  const offset = choice.first ?? 0;
  const trays = withinReach(setting).filter(
    (site) =>
      site.zone.kind === 'dice' &&
      moves.every((move) =>
        seenAt<DiceView>(view, site).faces.includes(offset + indexIn(move, choice)),
      ),
  );
  const among =
    first === undefined
      ? null
      : valuesOf(choice, guess, ...(verb.chosen(guess, first) as [unknown]));
  const tray =
    trays.find((site) => holderOf(guess, site)[site.name] === among) ??
    (isCalledDie ? trays[0] : undefined);
  return tray && { area: tray.path, offset };
}

function boardFor(setting: Setting, verb: Verb, choice: Field, move: Move | undefined): Place {
  const { game, guess } = setting;
  const name = must(choice.zone);
  if (Object.hasOwn(game.kit.zones, name)) return { area: name };

  // The declaration does not say whose board it is, but the move's effect does.
  const owner = move === undefined ? undefined : ownerOfChangedBoard(setting, name, move);
  const seatChoice = verb.choices.findIndex(
    (other) =>
      other.kind === 'seat' && (owner === undefined || owner === indexIn(must(move), other)),
  );
  if (seatChoice >= 0) return { area: name, seatChoice };
  return { area: `${PLATES}.${owner ?? guess.mover}.${name}` };
}

function ownerOfChangedBoard({ game, guess }: Setting, name: string, move: Move): Seat | undefined {
  const after = game.clone(guess);
  try {
    game.apply(after, move, luckyChance());
  } catch {
    // A mistake in the rules is reported when the move is really played.
    return undefined;
  }
  const boardOf = (state: GameState, seat: Seat): string =>
    JSON.stringify((state.seat(seat) as Record<string, { contents: unknown }>)[name]?.contents);
  return [guess.mover, ...guess.rivals].find(
    (seat) => boardOf(guess, seat) !== boardOf(after, seat),
  );
}
