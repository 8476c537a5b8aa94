// Changes to a toy's or a hero's powers. Each starts from what is stored.

import { refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { MOST_POWERS } from '../../engine/invention-shape.ts';
import type { Invention } from '../../engine/invention.ts';
import type { BearerAddress } from '../inventions/routes.ts';
import { revised } from '../storage/designs.ts';
import { HEROES, heroShelf, savedHero } from '../storage/heroes.ts';
import { changeToys, type Undo } from '../toys/changes.ts';
import { isSameInvention, savedNews, withFreeId, type Opened } from './workbench.ts';

type Powers = readonly Invention[];

export const GONE = 'That toy or hero is not in this browser’s toy box.';

/** It is the power's place on its bearer. */
export function powerKey({ game, id }: Invention): string {
  return `power.${game}.${id}`;
}

/** `change` may run twice. */
async function changePowers(at: BearerAddress, change: (powers: Powers) => Powers): Promise<void> {
  const changed = <Owner extends { readonly powers?: Powers }>(owner: Owner): Owner => {
    const { powers: old = [], ...rest } = owner;
    const powers = change(old);
    if (powers.length > MOST_POWERS) {
      refuse('too-large', `Nobody can have more than ${MOST_POWERS} powers. Take one away first.`);
    }
    return { ...rest, ...(powers.length > 0 && { powers }) } as Owner;
  };

  if ('hero' in at) {
    await heroShelf.update(at.hero, (stored = refuse('bad-argument', GONE)) =>
      revised(HEROES, at.hero, stored, savedHero(changed(stored.hero))),
    );
    return;
  }
  await changeToys(at.collection, (toys) => {
    if (toys.every(({ id }) => id !== at.toy)) refuse('bad-argument', GONE);
    return toys.map((toy) => (toy.id === at.toy ? changed(toy) : toy));
  });
}

export async function givePower(
  game: Game,
  at: BearerAddress,
  invention: Invention,
  opened?: Opened,
): Promise<string> {
  let news = '';
  await changePowers(at, (powers) => {
    const here = powers.find((power) => powerKey(power) === opened?.key);
    const isClash = here !== undefined && !isSameInvention(here, opened?.invention);
    const place = here && !isClash ? powers.indexOf(here) : powers.length;
    const others = powers.toSpliced(place, 1);
    const power = withFreeId(game, { ...invention, heldBy: undefined }, others);
    const isHere = others.some((other) => isSameInvention(other, power));
    news = isHere ? `${power.name} is here already.` : savedNews(power, isClash);
    return isHere ? others : others.toSpliced(place, 0, power);
  });
  return news;
}

/** Gives the function that brings it back. */
export async function takePower(game: Game, at: BearerAddress, key: string): Promise<Undo> {
  let taken: Invention | undefined;
  await changePowers(at, (powers) => {
    taken = powers.find((power) => powerKey(power) === key);
    return powers.filter((power) => power !== taken);
  });
  return async () => taken && givePower(game, at, taken);
}
