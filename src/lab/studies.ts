import { refuse } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { didYouMean, listed, quote } from '../engine/words.ts';
import type { Study, Subject } from './study.ts';

/** A game with no study of its own gets the figures that all games share. */
export function studyOf(game: Game & { readonly study?: Study }): Study {
  if (game.study) return game.study;
  return { clock: (state) => game.view(state, null), count: () => ({}), figures: [], subjects: [] };
}

export function findSubject(game: Game, id?: string): Subject {
  const { subjects } = studyOf(game);
  if (subjects.length === 0) refuse('bad-argument', `${game.name} has nothing to rank.`);
  const subject = subjects.find((candidate) => id === undefined || candidate.id === id);
  if (subject) return subject;
  const ids = subjects.map((candidate) => candidate.id);
  const help = `${didYouMean(id, ids)} It can rank ${listed(ids)}.`;
  return refuse('bad-argument', `${game.name} has no ${quote(id)} to rank.${help}`);
}
