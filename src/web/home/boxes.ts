import BUILT_IN from 'virtual:game-boxes';
import { ownGames } from '../parts/own-games.ts';
import type { BoxFacts } from './GameBox.tsx';

/** Whoever added a game of their own has come to play that one. */
export function allBoxes(): BoxFacts[] {
  return [...ownGames.get(), ...BUILT_IN];
}
