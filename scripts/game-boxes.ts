import type { Plugin } from 'vite';
import { GAMES } from '../src/games/catalogue.ts';

const BOXES_MODULE = 'virtual:game-boxes';

/** Lists what each game's box says, so that the home page need not load any game's rules. */
export function gameBoxes(): Plugin {
  const fields = ['id', 'name', 'tagline', 'minutes', 'seats', 'min', 'max'];
  return {
    name: 'game-boxes',
    resolveId: (id) => (id === BOXES_MODULE ? `\0${id}` : undefined),
    load: (id) =>
      id === `\0${BOXES_MODULE}` ? `export default ${JSON.stringify(GAMES, fields)};` : undefined,
  };
}
