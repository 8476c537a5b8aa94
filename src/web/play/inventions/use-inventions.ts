import { useMemo, useState } from 'react';
import type { BaseView, Game } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { isInventionText } from '../../../inventions/moves.ts';
import type { InventiveState } from '../../../inventions/scene.ts';
import type { WebTable } from '../../tables/table.ts';
import type { Scene } from '../stage.ts';
import { guessOf, nameOnTable, offerOf, type Offer } from './offers.ts';
import { standingsIn, type Standing } from './standing.ts';
import { selectorOf, useBoxes, type Boxes } from './use-boxes.ts';

interface Setting {
  readonly game: Game;
  readonly table: WebTable;
  readonly names: Names;
  readonly scene: Scene;
  /** The game's own and inventions' together. */
  readonly legalMoves: readonly string[];
  readonly hinted: string | null;
}

/** What the screen knows of the inventions in play. With none, its lists are empty. */
export interface Inventions extends Setting {
  /** The latest whole view, and a state that agrees with it. */
  readonly view: BaseView;
  readonly guess: InventiveState | undefined;
  readonly standings: readonly Standing[];
  readonly ownMoves: readonly string[];
  readonly offers: readonly Offer[];
  /** The viewer is to answer an invention. */
  readonly isAsked: boolean;
  /** The answers that can be tapped on the table, by `data-thing`. */
  readonly answers: ReadonlyMap<string, Offer>;
  readonly answerBoxes: Boxes;
  /** What holds all that the game's own table draws. */
  readonly drawn: HTMLElement | null;
  readonly setDrawn: (drawn: HTMLElement | null) => void;
  /** The tray of cards. It opens by itself when there is nothing else to tap. */
  readonly isOpen: boolean;
  readonly opensItself: boolean;
  readonly setOpen: (isOpen: boolean) => void;
}

export function useInventions(setting: Setting): Inventions {
  const { game, table, names, scene, legalMoves } = setting;
  const { before: view, near } = scene;
  const guess = useMemo(() => view.invented && guessOf(game, view), [game, view]);
  const standings = useMemo(
    () => (guess ? standingsIn(guess, near, names) : []),
    [guess, near, names],
  );

  const { ownMoves, offers, answers } = useMemo(() => {
    const isInvented = (move: string): boolean => isInventionText(view, move);
    const all = guess
      ? legalMoves.filter(isInvented).map((move) => offerOf(game, guess, move, names))
      : [];
    const onTable = all.flatMap((offer) => {
      const name = offer.verb === 'choose' && offer.thing && nameOnTable(table, view, offer.thing);
      return name ? [[name, offer] as const] : [];
    });
    const own = all.length > 0 ? legalMoves.filter((move) => !isInvented(move)) : legalMoves;
    return { ownMoves: own, offers: all, answers: new Map(onTable) };
  }, [game, table, names, view, guess, legalMoves]);

  const [drawn, setDrawn] = useState<HTMLElement | null>(null);
  const selectors = [...answers].flatMap(([name, { thing }]) =>
    thing && table.lightsItself?.includes(thing.kind) ? [] : selectorOf('thing', name),
  );
  const answerBoxes = useBoxes(drawn, selectors);
  const isAllOnTable =
    answers.size === offers.length &&
    selectors.every((selector) => answerBoxes[selector]?.length !== 0);
  const opensItself = ownMoves.length === 0 && !isAllOnTable;

  // Somebody who is reading the cards is not disturbed, until there is something for them to answer.
  const isAsked = offers.some(({ verb }) => verb !== 'use');
  const occasion = `${view.seat} ${isAsked || opensItself ? scene.seq : ''}`;
  const [wish, setWish] = useState<{ occasion: string; isOpen: boolean }>();
  if (wish && wish.occasion !== occasion) setWish(undefined);

  return {
    ...setting,
    view,
    guess,
    standings,
    ownMoves,
    offers,
    isAsked,
    answers,
    answerBoxes,
    drawn,
    setDrawn,
    opensItself,
    isOpen: wish?.isOpen ?? opensItself,
    setOpen: (isOpen) => setWish({ occasion, isOpen }),
  };
}
