import { must, refuse } from '../engine/errors.ts';
import { didYouMean, listed, quote } from '../engine/words.ts';
import { findGame } from '../games/index.ts';
import { carpetStudy } from '../games/carpet/study.ts';
import { challengeStudy } from '../games/challenge/study.ts';
import { colosseumStudy } from '../games/colosseum/study.ts';
import { skyAceStudy } from '../games/sky-ace/study.ts';
import type { Study, Subject } from './study.ts';
import { triadStudy } from '../games/triad/study.ts';

const STUDIES: readonly Study[] = [
  colosseumStudy,
  skyAceStudy,
  challengeStudy,
  carpetStudy,
  triadStudy,
];

export function studyOf(id: string): Study {
  const game = findGame(id);
  return must(STUDIES.find((study) => study.game === game));
}

export function findSubject({ game, subjects }: Study, id?: string): Subject {
  const subject = subjects.find((candidate) => id === undefined || candidate.id === id);
  if (subject) return subject;
  const ids = subjects.map((candidate) => candidate.id);
  const help = `${didYouMean(id, ids)} It can rank ${listed(ids)}.`;
  return refuse('bad-argument', `${game.name} has no ${quote(id)} to rank.${help}`);
}
