// Sends its quickest figures out one by one: to pick up items, and to shoot from as far off as they can.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import { must } from '../../../../engine/errors.ts';
import { distance, hexNamed, inLine, type Hex } from '../../rules/hex.ts';
import { attackOdds, type CarpetTypes, type FigureView } from '../../rules/index.ts';
import { enemiesIn, isProne } from '../rivals.ts';

const POINTLESS = -1;

const skirmisher: OwnBot<CarpetTypes> = ({ view, legalMoves, random }) => {
  const { rules } = view;
  const team = must(view.seats[view.seat]).figures;
  const foes = enemiesIn(view).flatMap(({ at }) => (at ? hexNamed(at) : []));
  const loot = view.items.flatMap(({ at }) => (at ? hexNamed(at) : []));
  const nearest = (hex: Hex, others: Hex[]): number =>
    Math.min(...others.map((other) => distance(hex, other)));

  /** How well a figure is placed on a hex. */
  function post({ weapon, rank, items }: FigureView, hex: Hex): number {
    const range = nearest(hex, foes);
    const reach = weapon === 'gun' ? rules.gunRange * rules.cardLength : 1;
    const fetches = items.length < rules[`${rank}Carries`] && loot.length > 3;
    if (fetches) return -Math.max(nearest(hex, loot), 1) + (nearest(hex, loot) <= 1 ? 10 : 0);
    const aims = weapon === 'wand' && foes.some((foe) => inLine(hex, foe));
    return aims || range <= reach ? 10 : reach - range;
  }

  return bestOf(legalMoves, (move) => {
    const [verb, id, last = ''] = move.split(' ');
    const figure = team.find((one) => one.id === id);
    if (!figure) return verb === 'end' ? 0 : POINTLESS;

    switch (verb) {
      case 'deploy':
        return random() - distance(hexNamed(last), hexNamed('e9'));
      case 'take':
        return 200;
      case 'stand':
        return 60;
      case 'attack': {
        const { oneHit, twoHits } = attackOdds(view, figure.id, last);
        const odds = (oneHit?.chance ?? 0) * (isProne(view, last) ? 2 : 1) + (twoHits?.chance ?? 0);
        return odds < 0.45 ? odds : 30 + 50 * odds;
      }
      case 'drive':
        return POINTLESS;
      default: {
        const gain = post(figure, hexNamed(last)) - post(figure, hexNamed(must(figure.at)));
        if (gain <= 0) return POINTLESS;
        if (verb === 'follow') return 100 + gain;
        const cost = verb === 'teleport' ? rules.teleportCost + 1 : rules[`${figure.rank}MoveCost`];
        const armed = figure.weapon === 'gun' ? 3 + figure.items.length : 1;
        return Math.min((gain * armed) / cost, 25) + nearest(hexNamed(last), foes) / 100;
      }
    }
  });
};

export default skirmisher;
