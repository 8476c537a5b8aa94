import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/catalogue.ts';
import { LessonSession } from '../../src/web/lessons/lesson-session.ts';

describe.each(GAMES)('$id', (game) => {
  test('the lesson has five to eight short steps, each with a legal move for the learner', async () => {
    const { lesson } = await import(`../../src/games/${game.id}/table/lesson.ts`);
    expect(lesson.steps.length).toBeGreaterThanOrEqual(5);
    expect(lesson.steps.length).toBeLessThanOrEqual(8);

    const session = new LessonSession(game, lesson);
    for (const [step, { say }] of lesson.steps.entries()) {
      if (step > 0) session.begin(step);
      expect(say.length, say).toBeLessThanOrEqual(110);
      expect(session.place.get().move, say).not.toBeNull();
      for (let { move } = session.place.get(); move !== null; { move } = session.place.get()) {
        await session.play(move);
      }
    }
  });
});
