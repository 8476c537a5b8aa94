import type { Move } from '../engine/game.ts';
import type { Story } from '../engine/story.ts';
import { listed, quote, uncapitalised } from '../engine/words.ts';
import { checkState } from './check-state.ts';
import { indexIn } from './codec.ts';
import type { KitEvent } from './events.ts';
import { fault } from './fault.ts';
import { holderOf } from './layout.ts';
import { EVERYBODY } from './memory.ts';
import type { Verb } from './moves.ts';
import { actionOf, moveInWords, secretChoices } from './notation.ts';
import { GameState } from './state.ts';

/** Plays a move with its line in the log, and refuses one whose line would give a secret away. */
export function playAloud(game: GameState, verb: Verb, move: Move, story: Story<KitEvent>): void {
  const seat = game.mover;
  const hidden = secretChoices(game, verb, move);
  const told = verb.choices.filter((choice) => !hidden.includes(choice));
  const lineOf = (order: string, end: string): string =>
    `${game.who(seat)} chose to ${uncapitalised(order)}${end}`;

  const text = lineOf(moveInWords(game, verb, move), '.');
  const event = { type: 'played', seat, move: verb.write(game, move), text } as const;
  const names = told.map((choice) => choice.nameAt(game, indexIn(move, choice)));
  const naming = names.length > 0 ? `, naming ${listed(names)}` : '';
  const disguised = {
    ...event,
    move: verb.write(game, move, hidden),
    text: lineOf(actionOf(verb), ` in secret${naming}.`),
  };
  story.confide(seat, event, hidden.length > 0 ? disguised : event);

  const before = game.clone();
  const chosen = verb.chosen(game, move);
  verb.play(game, move);
  checkState(game, before);

  for (const choice of told) {
    const value = chosen[verb.choices.indexOf(choice)];
    const isHidden =
      choice.kind === 'card' ? staysUnseen(before, game, value) : becameSecret(before, game, value);
    if (!isHidden || (choice.kind !== 'card' && hidden.length > 0)) continue;
    fault(
      `The move ${quote(verb.verb)} tells everybody its ${choice.name}, but then hides it. ` +
        `Give that choice "secret: true"${choice.kind === 'card' ? ', or use game.showCard' : ''}.`,
    );
  }
}

/** Whether a card left one of the mover's piles without everybody seeing it. */
function staysUnseen(before: GameState, after: GameState, card: unknown): boolean {
  const sites = GameState.layoutOf(before).piles;
  const holders = GameState.pilesOf(before).flatMap((pile, place) =>
    pile.includes(card) ? (sites[place] ?? []) : [],
  );
  if (holders.some((site) => site.watchers === EVERYBODY)) return false;
  const index = before.catalogue.indexOf(card);
  const sightings = after.memory.since(before.memory).filter(({ cards }) => cards.includes(index));
  const fromMover = sightings.filter(({ from }) => sites[from]?.owner === before.mover);
  return fromMover.length > 0 && sightings.every(({ watchers }) => watchers !== EVERYBODY);
}

function becameSecret(before: GameState, after: GameState, value: unknown): boolean {
  return GameState.layoutOf(before).sites.some(
    (site) =>
      site.zone.kind === 'secret' &&
      holderOf(after, site)[site.name] === value &&
      holderOf(before, site)[site.name] !== value,
  );
}
