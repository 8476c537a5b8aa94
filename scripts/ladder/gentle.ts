import { playbookOf } from '../../src/bots/playbooks.ts';
import { rate, share } from './figures.ts';
import { lineUpOf, titleOf, type Check } from './run.ts';
import { playSeries } from './series.ts';

const RIVALS = ['random', 'easy', 'normal'];
/** A position is one-sided when the estimate gives somebody more than this. */
const ONE_SIDED = 0.9;

/** `gentle` beside `easy`, against weak and strong rivals: its score, and how close and long games are. */
export const gentle: Check = async (game, flags) => {
  const playbook = playbookOf(game);
  const usual = RIVALS.flatMap((rival) => [`gentle,${rival}`, `easy,${rival}`]);

  for (const text of flags.bots ? [flags.bots] : usual) {
    const lineUp = await lineUpOf(game, text, flags);
    let positions = 0;
    let oneSided = 0;
    const onTurn = (state: object): void => {
      positions++;
      if (Math.max(...playbook.estimate(game.clone(state))) > ONE_SIDED) oneSided++;
    };

    const played = playSeries(game, lineUp, { ...flags, onTurn });
    const score = played.reduce((sum, one) => sum + one.score, 0);
    console.log(
      `  ${titleOf(lineUp)}: ${rate(score, played.length)} of ` +
        `${(positions / played.length).toFixed(1)} turns, ${share(oneSided / positions)} one-sided`,
    );
  }
};
