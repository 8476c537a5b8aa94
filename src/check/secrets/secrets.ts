import { EVERYONE, type Chance, type Outcome, type Witness } from '../../engine/chance.ts';
import { must } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { readMove } from '../../engine/moves.ts';
import type { Referee } from '../../engine/referee.ts';

/** A draw or a move that could have been different without everybody knowing. */
export interface Secret {
  readonly seq: number;
  /** Its place among its step's outcomes, or null if it is the move itself. */
  readonly draw: number | null;
  readonly truth: Outcome;
  readonly others: readonly Outcome[];
}

interface Draw {
  readonly outcome: Outcome;
  readonly possible: readonly Outcome[];
  readonly seenBy: Witness;
}

/** Runs the set-up, or a move on a copy of its state, with `choose` naming each outcome. */
export function rehearse(
  { game, terms }: Referee,
  step: { readonly state: object; readonly move: string } | null,
  choose: (index: number, possible: readonly Outcome[]) => Outcome,
): Draw[] {
  const draws: Draw[] = [];
  const chance: Chance = {
    pick(bag, name, seenBy) {
      const possible = bag.map(name);
      const outcome = choose(draws.length, possible);
      draws.push({ outcome, possible, seenBy });
      return possible.indexOf(outcome);
    },
  };
  if (step) game.apply(game.clone(step.state), readMove(game, step.state, step.move), chance);
  else game.start(terms, chance);
  return draws;
}

/** A legal move as the other seats see it. */
export function disguised(game: Game, state: object, text: string): string {
  return game.disguiseMove?.(state, readMove(game, state, text)) ?? text;
}

export function secretsOf(referee: Referee): Secret[] {
  return Array.from({ length: referee.seq + 1 }, (_, seq) => secretsAt(referee, seq)).flat();
}

function secretsAt(referee: Referee, seq: number): Secret[] {
  const { game } = referee;
  const { played, chance } = referee.moment(seq);
  const step = played && { state: referee.moment(seq - 1).state, move: played.move };

  const draws = chance.length > 0 ? rehearse(referee, step, (index) => must(chance[index])) : [];
  const secrets = draws.flatMap(({ outcome, possible, seenBy }, draw): Secret[] => {
    const others = [...new Set(possible)].filter((other) => other !== outcome);
    return seenBy === EVERYONE || others.length === 0
      ? []
      : [{ seq, draw, truth: outcome, others }];
  });
  if (!step) return secrets;

  const { state, move } = step;
  const disguise = disguised(game, state, move);
  if (disguise === move) return secrets;
  const others = game
    .legalMoves(state)
    .filter((other) => game.disguiseMove?.(state, other) === disguise)
    .map((other) => game.formatMove(state, other))
    .filter((other) => other !== move);
  return others.length > 0 ? [...secrets, { seq, draw: null, truth: move, others }] : secrets;
}
