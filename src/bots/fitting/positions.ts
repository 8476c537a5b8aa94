import { must } from '../../engine/errors.ts';
import type { GameTypes, Result } from '../../engine/game.ts';
import { createRandom, type Random } from '../../engine/random.ts';
import type { Playbook } from '../playbook.ts';
import { playOut } from '../self-play.ts';
import type { Effort } from '../training.ts';
import { openingOf, type Table } from './tables.ts';

export interface Sampling<T extends GameTypes, Note> extends Effort {
  /** The share of positions to keep. Neighbours are much alike, so few will do. */
  readonly share: number;
  table(random: Random): Table;
  /** What to keep of a position. The state itself plays on. */
  note(state: T['state']): Note;
}

/** Positions from games between `normal` bots, each with how its game ended. */
export function samplePositions<T extends GameTypes, Note>(
  playbook: Playbook<T>,
  sampling: Sampling<T, Note>,
): { note: Note; result: Result }[] {
  const { game } = playbook;
  const random = createRandom(sampling.seed, 'sampling');

  return Array.from({ length: sampling.games }).flatMap((_, index) => {
    const seed = `${sampling.seed} ${index}`;
    const state = openingOf(game, sampling.table(random), seed);
    const notes: Note[] = [];
    playOut(playbook, state, {
      levels: game.view(state, null).seats.map(() => 'normal'),
      seed,
      watch(position) {
        if (random.fraction() < sampling.share) notes.push(sampling.note(position));
      },
    });
    const result = must(game.result(state));
    return notes.map((note) => ({ note, result }));
  });
}
