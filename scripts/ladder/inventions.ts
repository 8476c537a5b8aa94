import { must } from '../../src/engine/errors.ts';
import type { BaseView, Game } from '../../src/engine/game.ts';
import { inventionsIn, withInventions, type Invention } from '../../src/engine/invention.ts';
import type { Rules } from '../../src/engine/options.ts';
import { readInventionsFor, resolveRules } from '../../src/engine/rules.ts';
import { vocabularyOf } from '../../src/inventions/inventive-game.ts';
import { treeOf } from '../../src/inventions/read.ts';
import { offersChoice } from '../../src/lab/usage.ts';
import { rate } from './figures.ts';
import { playerFor, type Player } from './players.ts';
import type { Check } from './run.ts';
import { millisecondsAMove, playSeries, type Played } from './series.ts';

export const inventions: Check = async (game, flags) => {
  const user = await playerFor(game, flags.bots ?? 'normal', flags.effort);
  const asked = flags.invention && readInventionsFor(game, flags.invention);
  const choices = (game.inventing?.shipped ?? []).filter((one) => offersChoice(game, one));
  if (!asked && choices.length === 0) console.log('  No shipped invention offers a choice.');

  for (const invention of asked ?? choices) {
    const rules = resolveRules(game, flags.preset, flags.rules, [invention]);
    const lineUp = [user, abstaining(game, user, invention)];
    const played = playSeries(game, lineUp, { ...flags, rules });
    const score = played.reduce((sum, one) => sum + one.score, 0);
    const gamesIn = (what: string): number =>
      played.filter(({ noticed }: Played) => noticed.has(`${invention.id} ${what}`)).length;
    const offered = gamesIn('offered');
    console.log(
      `  ${invention.id}: ${user.name} v one that never uses it: ${rate(score, played.length)}; ` +
        `${offered === 0 ? 'never offered' : `used in ${rate(gamesIn('used'), offered)} that offered it`}; ` +
        `${millisecondsAMove(played, 0).toPrecision(3)} ms a move`,
    );
  }
};

/** It declines when asked, and otherwise plays as if only its rival had the invention. */
function abstaining(game: Game, player: Player, invention: Invention): Player {
  const { id } = invention;
  // Without it, a seat would take the game's own Trainer to be in its place, so it is left idle.
  const isPlaced = treeOf(must(vocabularyOf(game)), invention).holder.word.isEachSides;
  const believed = new Map<string, Rules>();
  function rulesFor({ rules, seat, seats }: BaseView): Rules {
    const key = `${seat} ${JSON.stringify(rules)}`;
    const heldBy = [...seats.keys()]
      .filter((other) => other !== seat)
      .map((one) => ({ seat: one }));
    const change = isPlaced ? { clauses: [] } : { heldBy };
    const list = inventionsIn(rules).map((one) => (one.id === id ? { ...one, ...change } : one));
    const known = believed.get(key) ?? withInventions(rules, readInventionsFor(game, list));
    believed.set(key, known);
    return known;
  }

  return {
    ...player,
    name: `${player.name} without ${id}`,
    sit(seed, effort) {
      const choose = player.sit(seed, effort);
      return (view) => {
        const invented = must(view.invented);
        if (invented.question?.invention === id) {
          return invented.question.kind === null ? 'decline' : choose(view);
        }
        const isKept = (done: { invention: string }): boolean => !isPlaced || done.invention !== id;
        const [uses, marks] = [invented.uses.filter(isKept), invented.marks.filter(isKept)];
        return choose({ ...view, rules: rulesFor(view), invented: { ...invented, uses, marks } });
      };
    },
  };
}
