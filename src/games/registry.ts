import type { Game } from '../engine/game.ts';
import { carpet, type CarpetTypes } from './carpet/rules/index.ts';
import { challenge, type ChallengeTypes } from './challenge/rules/index.ts';
import { colosseum, type ColosseumTypes } from './colosseum/rules/index.ts';
import { skyAce, type SkyAceTypes } from './sky-ace/rules/index.ts';
import { triad, type TriadTypes } from './triad/rules/index.ts';

/** Every game, in the order that lists show them. */
export const GAMES: readonly Game[] = [colosseum, skyAce, challenge, carpet, triad];

/** Each game's types, by its id. */
export interface TypesById {
  colosseum: ColosseumTypes;
  'sky-ace': SkyAceTypes;
  challenge: ChallengeTypes;
  carpet: CarpetTypes;
  triad: TriadTypes;
}
