// Who may be given an invention: everybody, one side, or one toy.
import { toySettingOf } from '../../collection/seating.ts';
import { STARTER_CHARACTERS } from '../../collection/starter.ts';
import type { Pool, Toy } from '../../collection/toy.ts';
import { must } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Bearer, Invention } from '../../engine/invention.ts';
import { Names, sentence } from '../../engine/names.ts';
import type { Choice } from '../../engine/options.ts';
import { vocabularyOf } from '../../inventions/inventive-game.ts';
import { treeOf } from '../../inventions/read.ts';
import { wordsOf } from '../inventions/wording.ts';

/** The players of the game that is being set up. */
export interface Seating {
  readonly names: readonly string[];
  readonly settings: readonly Readonly<Record<string, unknown>>[];
}

export interface BearerChoice extends Choice {
  /** Empty for everybody. */
  readonly heldBy: readonly Bearer[];
}

/** For a form that has no seats. */
export function usualSeating({ seats }: Game): Seating {
  const names = Array.from({ length: seats.min }, (_, seat) => `Player ${seat + 1}`);
  return { names, settings: names.map(() => ({})) };
}

export function keyOfBearers(heldBy: readonly Bearer[] = []): string {
  return JSON.stringify(heldBy.map(({ seat, toy }) => [seat, toy]));
}

/** Everybody comes first. Whoever has it already is always among them. */
export function bearersFor(game: Game, invention: Invention, seating: Seating): BearerChoice[] {
  const vocabulary = must(vocabularyOf(game));
  const { isPower } = treeOf(vocabulary, invention).holder.word;
  const isForToys = isPower && vocabulary.piece?.toyOf !== undefined;
  const names = new Names(seating.names);
  const choice = (label: string, heldBy: readonly Bearer[]): BearerChoice => ({
    value: keyOfBearers(heldBy),
    label,
    heldBy,
  });
  const sideLabel = (seat: number): string => {
    if (!isPower) return `Only ${names.who(seat)}`;
    return sentence(`${names.whose(seat)} ${isForToys ? 'toys' : 'hero'}`);
  };

  const choices = [
    choice(isPower ? `Every ${isForToys ? 'toy' : 'hero'}` : 'Everybody', []),
    ...seating.names.map((_, seat) => choice(sideLabel(seat), [{ seat }])),
    ...(isForToys ? toysIn(game, seating) : []).map(([toy, name]) => choice(name, [{ toy, name }])),
  ];
  const { heldBy = [] } = invention;
  if (choices.some(({ value }) => value === keyOfBearers(heldBy))) return choices;
  const isAbsent = heldBy.every(({ seat, toy }) =>
    choices.every(({ value }) => value !== keyOfBearers([toy === undefined ? { seat } : { toy }])),
  );
  const { holder } = wordsOf(game, invention);
  return [...choices, choice(isAbsent ? `${holder} (not in this game)` : holder, heldBy)];
}

/** Ids and names, in order of name. Figures that nobody has picked are drawn only at the start. */
function toysIn(game: Game, { settings }: Seating): [string, string][] {
  const toys = settings.flatMap(({ figures = {}, pool }): [string, string][] => {
    if (toySettingOf(game) === 'figures') {
      const picked = Object.values(figures as Record<string, { toy?: Toy }>);
      return picked.flatMap(({ toy }) => (toy ? [[toy.id, toy.name]] : []));
    }
    if (!pool) return STARTER_CHARACTERS.map(({ id, name }) => [id, name]);
    return Object.entries(pool as Pool).map(([id, { name }]) => [id, name || id]);
  });
  return [...new Map(toys)].sort(([, one], [, other]) => one.localeCompare(other));
}
