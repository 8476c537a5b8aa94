// Steps that change life, an attack under way, or whose turn comes next.

import type { Seat } from '../../../../engine/game.ts';
import { count } from '../../../../engine/words.ts';
import { tell } from '../../../../inventions/events.ts';
import { amount, number } from '../../../../inventions/slots.ts';
import { fighterOf } from '../state.ts';
import { heal, loseLife, setHits, wound } from '../wounds.ts';
import { IN_AN_ATTACK } from './moments.ts';
import { heroName } from './things.ts';
import { HEROES, word, type HeroScene } from './word.ts';

const LIFE = { min: 1, max: 8, usual: 1 };
const HITS = amount('amount', { min: 1, max: 8, usual: 2 });
const MOST_HITS = 60;

function hitsOf({ state }: HeroScene): number {
  return state.strike?.hits ?? 0;
}

/** An attack that has missed stays missed. */
const OF_THE_ATTACK = { at: IN_AN_ATTACK, can: (scene: HeroScene) => hitsOf(scene) > 0 };

function changeHits(scene: HeroScene, wanted: number): void {
  const hits = Math.max(0, Math.min(wanted, MOST_HITS));
  setHits(scene.state, hits);
  if (hits > 0) tell(scene, () => `That made ${count(hits, 'hit')}.`);
}

/** An extra turn and a missed one cancel out. */
function changeTurns(scene: HeroScene, seat: Seat, change: number, news: string): void {
  fighterOf(scene.state, seat).extraTurns += change;
  tell(scene, () => `${heroName(scene.state, seat)} ${news}.`);
}

export const FIGHT_STEPS = {
  heal: word({
    say: '{target} regains {amount} life (up to its starting life)',
    slots: [HEROES, amount('amount', LIFE)],
    can: ({ state }, seat) => fighterOf(state, seat).life < fighterOf(state, seat).sheet.fullLife,
    run: ({ state, story }, seat, life) => heal(state, seat, life, story),
  }),
  hurt: word({
    say: '{target} loses {amount} life',
    isHostile: true,
    slots: [HEROES, amount('amount', LIFE)],
    can: ({ state }, seat) => fighterOf(state, seat).life > 0,
    run({ state, seat: by, chance, story }, seat, damage) {
      wound(state, { seat, by, damage, isAttack: false }, chance, story);
    },
  }),
  'pay-life': word({
    say: 'give up {amount} life (never your last)',
    slots: [number('amount', LIFE)],
    isCost: true,
    can: ({ state, seat }, life) => fighterOf(state, seat).life > life,
    run: ({ state, seat, story }, damage) =>
      loseLife(state, { seat, by: seat, damage, isAttack: false }, story),
  }),

  'add-hits': word({
    ...OF_THE_ATTACK,
    say: 'the attack has {amount} more {amount?hit|hits}',
    slots: [HITS],
    run: (scene, hits) => changeHits(scene, hitsOf(scene) + hits),
  }),
  'cut-hits': word({
    ...OF_THE_ATTACK,
    say: 'the attack has {amount} fewer {amount?hit|hits}',
    slots: [HITS],
    run: (scene, hits) => changeHits(scene, hitsOf(scene) - hits),
  }),
  'double-hits': word({
    ...OF_THE_ATTACK,
    say: 'the attack has twice as many hits',
    run: (scene) => changeHits(scene, 2 * hitsOf(scene)),
  }),
  miss: word({ ...OF_THE_ATTACK, say: 'the attack misses', run: (scene) => changeHits(scene, 0) }),

  'extra-turn': word({
    say: '{target} gets an extra turn',
    slots: [HEROES],
    can: ({ state }, seat) => fighterOf(state, seat).extraTurns < 1,
    run: (scene, seat) => changeTurns(scene, seat, 1, 'gained a turn'),
  }),
  'miss-turn': word({
    say: '{target} misses its next turn',
    isHostile: true,
    slots: [HEROES],
    can: ({ state }, seat) => fighterOf(state, seat).extraTurns > -1,
    run: (scene, seat) => changeTurns(scene, seat, -1, 'lost a turn'),
  }),
};
