import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { codeOf, FULL_DECK, type Card } from '../../../engine/playing-cards.ts';
import { andThen, happen, mayHappen } from '../../../inventions/run.ts';
import { tileId, type Offer } from '../../../web/companion/model/companion.ts';
import type { Entry } from '../../../web/companion/model/entry.ts';
import { runRules, usesOf } from '../../../web/companion/model/inventions.ts';
import { attackBand, defenceBand, NO_SUIT } from '../rules/combat.ts';
import type { SkyAceEvent } from '../rules/events.ts';
import { bandOf } from '../rules/frequencies.ts';
import { heroName } from '../rules/inventions/things.ts';
import { fighterOf, handSize, isEnemy, NO_SEAT, seatsWhere, type State } from '../rules/state.ts';
import { afterLaying } from '../rules/turn.ts';

export type Brawl = Entry<State, SkyAceEvent>;

/** The two cards that the heroes stand on. */
const UNDERFOOT = 2;
/** Room for cards that an invention has drawn, and for what a reminder adds. */
const SPARE = 4;

const ALIKE = FULL_DECK.filter((card) => bandOf(card) === 0).map(codeOf);

export function begin(brawl: Brawl, first: Seat): void {
  const { state, story } = brawl;
  Object.assign(state, { turn: first, turnNumber: 1, phase: 'attack' });
  runRules(brawl, () => happen(state, 'turn-start', first, brawl, story));
}

export function play(brawl: Brawl): void {
  const { state, story } = brawl;
  const { turn, rules } = state;
  forgetCards(state);
  state.phase = 'attack';

  const hero = fighterOf(state, turn);
  const enemies = (act: (target: Seat) => void): Offer[] =>
    seatsWhere(state, (other) => isEnemy(hero, other)).map((seat) => ({
      id: tileId(seat),
      label: heroName(state, seat),
      run: () => act(seat),
    }));
  const targets = enemies((target) => attack(brawl, target));
  const lay = (pushed: Seat): void => {
    state.pushed = pushed;
    runRules(brawl, () => afterLaying(state, brawl, story));
  };
  const pushCounts =
    rules.knockbackHits > 0 || mayHappen(state, 'knocks-back') || mayHappen(state, 'knocked-back');

  brawl.offer(`Tap the hero that ${heroName(state, turn)} attacks.`, [
    ...targets,
    { id: tileId(turn), label: 'Attack', run: () => brawl.offer('Tap its target.', targets) },
    { id: 'hold', label: 'No attack', run: () => brawl.play('hold') },
    mayHappen(state, 'moves') && { id: 'move', label: 'It moved', run: () => lay(NO_SEAT) },
    rules.knockback &&
      pushCounts && {
        id: 'knockback',
        label: 'Knockback',
        run: () => brawl.offer('Who is knocked back?', enemies(lay)),
      },
    mayHappen(state, 'holds') && {
      id: 'pass',
      label: 'No card to lay',
      run: () => andThen(state, 'finish-turn', brawl, story),
    },
    ...usesOf(brawl, turn),
  ]);
  runRules(brawl);
}

/** The rules draw up from whatever has been discarded, and none of that is real. */
function forgetCards({ fighters, piles }: State): void {
  for (const fighter of fighters) fighter.hand = [];
  for (const pile of piles) Object.assign(pile, { deck: [], discard: [], exposed: [] });
}

/** People count the cards underfoot with those that they play, so the made-up ones must not match. */
function standOnOtherCards(state: State, target: Seat): void {
  const [attacker, defender] = [fighterOf(state, state.turn), fighterOf(state, target)];
  const isOther = (card: Card): boolean => {
    const [one, other] = [attacker, defender].map((fighter) => ({ ...fighter, card }));
    const bands = [
      attackBand(must(one), must(other)),
      defenceBand(state.rules, must(one), must(other), NO_SUIT),
    ];
    return !bands.includes(bandOf(card));
  };
  attacker.card = defender.card = must(FULL_DECK.find(isOther));
}

function askCards(brawl: Brawl, seat: Seat, what: string, countsUnderfoot: boolean): string[] {
  const { state } = brawl;
  const spare = state.invented.compiled.isPlain ? 0 : SPARE;
  const most = handSize(state, fighterOf(state, seat)) + (countsUnderfoot ? UNDERFOOT : 0) + spare;
  const cards = countsUnderfoot ? 'cards match, played or stood on' : 'cards are played';
  const prompt = `${what}: how many ${cards}?`;
  return ALIKE.slice(0, brawl.askNumber(prompt, most, seat));
}

function attack(brawl: Brawl, target: Seat): void {
  const { state } = brawl;
  const { turn, turnNumber, rules } = state;
  brawl.fighting.push(turn, target);
  standOnOtherCards(state, target);
  brawl.play(['attack', target, ...askCards(brawl, turn, 'Hits', rules.bonusHits)].join(' '));
  runRules(brawl);
  // An invention may have made it miss.
  if (state.result || state.turnNumber !== turnNumber) return;
  brawl.play(['block', ...askCards(brawl, target, 'Blocks', rules.bonusBlocks)].join(' '));
}
