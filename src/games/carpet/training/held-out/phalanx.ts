// Marches to the items in one block behind its leaders, and then finishes off one enemy at a time.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import { must } from '../../../../engine/errors.ts';
import {
  attackOdds,
  defaultFollows,
  defaultLineUp,
  distance,
  hexNamed,
} from '../../rules/index.ts';
import type { CarpetTypes, FigureView } from '../../rules/index.ts';
import { enemiesIn, isProne } from '../rivals.ts';

const apart = (one: string, other: string): number => distance(hexNamed(one), hexNamed(other));

const phalanx: OwnBot<CarpetTypes> = ({ view, legalMoves }) => {
  if (view.deploying) return defaultLineUp(view)[0];
  const { rules, actions } = view;
  const team = must(view.seats[view.seat]).figures.filter(({ at }) => at);
  const enemies = enemiesIn(view).filter(({ at }) => at);
  const withVerb = (verb: string): string[] => legalMoves.filter((move) => move.startsWith(verb));
  const named = (id = ''): FigureView => must(team.find((one) => one.id === id));

  function blow(move: string): number {
    const [, figure = '', enemy = ''] = move.split(' ');
    const { oneHit, twoHits } = attackOdds(view, figure, enemy);
    return (oneHit?.chance ?? 0) * (isProne(view, enemy) ? 2 : 1) + (twoHits?.chance ?? 0);
  }

  function advance(move: string): number {
    const [, id, to = ''] = move.split(' ');
    const { at, rank, weapon, items } = named(id);
    const loot = view.items.flatMap((item) => item.at ?? []);
    const fetches = loot.length > 3 && items.length < rules[`${rank}Carries`];
    const goals = fetches ? loot : enemies.map((enemy) => must(enemy.at));
    const reach = weapon === 'gun' && !fetches ? rules.gunRange * rules.cardLength : 1;
    const gap = (hex: string): number =>
      Math.max(Math.min(...goals.map((goal) => apart(hex, goal))), reach);
    const [gain, cost] = [gap(must(at)) - gap(to), rules[`${rank}MoveCost`]];
    if (gain > 0 && gap(to) === reach && (fetches || actions > cost))
      return 20 + (actions - cost) * rules[`${rank}Die`];
    const beside = team.filter((friend) => apart(must(friend.at), must(at)) === 1).length;
    return (gain * { boss: 1 + 2 * beside, general: 1 + beside, normal: 1 }[rank]) / cost;
  }

  const free = withVerb('take')[0] ?? defaultFollows(view)[0];
  if (free) return free;
  const attack = bestOf(withVerb('attack'), blow);
  if (attack && blow(attack) >= 0.6 && view.turnNumber > 4) return attack;
  const march = bestOf(withVerb('move'), advance);
  const onward = march && advance(march) > 0 ? march : undefined;
  const shot =
    attack && blow(attack) >= (onward ? 0.45 : 0.01) && view.turnNumber > 4 ? attack : undefined;
  return withVerb('stand')[0] ?? shot ?? onward ?? 'end';
};

export default phalanx;
