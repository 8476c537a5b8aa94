import type { Deed, InventionEvent, NamedThing } from '../engine/invention.ts';
import type { Names } from '../engine/names.ts';
import type { BaseEvent, Story } from '../engine/story.ts';
import { printable } from '../engine/words.ts';
import type { Scene } from './scene.ts';
import { SIDE } from './slots.ts';

export function tellDeed<E extends BaseEvent>(scene: Scene<unknown, E>, deed: Deed): void {
  const { id, name } = scene.clause.invention.definition;
  const event: InventionEvent = { type: 'invention', id, name, seat: scene.seat, ...deed };
  (scene.story as Story<BaseEvent> | undefined)?.tell(event);
}

/** For a step that has no event of the game's own: a sentence in the past tense, for everybody. */
export function tell<E extends BaseEvent>(scene: Scene<unknown, E>, text: () => string): void {
  if (scene.story) tellDeed(scene, { did: 'told', text: text() });
}

export function thingInWords({ kind, id, name }: NamedThing, names: Names): string {
  return kind === SIDE ? names.who(Number(id)) : printable(name);
}

export function describeInvention(event: InventionEvent, names: Names): string {
  const name = printable(event.name);
  const who = names.who(event.seat);

  switch (event.did) {
    case 'acted':
      return `${name} acted for ${event.on ? thingInWords(event.on, names) : who}.`;
    case 'used':
      return `${who} used ${name}${event.on ? ` with ${thingInWords(event.on, names)}` : ''}.`;
    case 'declined':
      return `${who} did not use ${name}.`;
    case 'flipped':
      return `The coin for ${name} showed ${event.heads ? 'heads' : 'tails'}.`;
    case 'rolled':
      return `The die for ${name} showed ${event.roll}.`;
    case 'marked':
      return `${name} took effect on ${thingInWords(event.on, names)}.`;
    case 'unmarked':
      return `${name} let go of ${thingInWords(event.on, names)}.`;
    case 'changed': {
      const change = `${Math.abs(event.amount)} ${event.amount > 0 ? 'more' : 'less'}`;
      return `${name} gave ${thingInWords(event.on, names)} ${change} ${event.label}.`;
    }
    case 'told':
      return printable(event.text);
  }
}
