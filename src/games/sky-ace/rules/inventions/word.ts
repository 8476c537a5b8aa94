import type { Scene } from '../../../../inventions/scene.ts';
import { one, target } from '../../../../inventions/slots.ts';
import { declarer } from '../../../../inventions/vocabulary.ts';
import type { SkyAceEvent } from '../events.ts';
import type { State } from '../state.ts';

export type HeroScene = Scene<State, SkyAceEvent>;

export const word = declarer<State, SkyAceEvent>();

/** The hero that a condition or an amount reads, and those that a step acts on. */
export const HERO = one('target');
export const HEROES = target('target');
