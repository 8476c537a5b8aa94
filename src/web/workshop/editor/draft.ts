// An invention while it is being made. It is plain JSON, so that it outlasts a reload.

import type { Game } from '../../../engine/game.ts';
import { INVENTION_FORMAT, type Invention } from '../../../engine/invention.ts';
import { dictionaryOf } from '../../../inventions/dictionary.ts';
import { mend } from '../../../inventions/editing/mend.ts';
import { readInvention } from '../../../inventions/read.ts';
import { DraftSlot } from '../../storage/drafts.ts';
import { editorRoute, type Start } from '../starts.ts';
import { withFreeId, wordsOfGame, type Opened, type Workbench } from '../workbench.ts';

export const UNNAMED = 'My invention';
const MOST_UNDONE = 50;

type Rule = Pick<Invention, 'holder' | 'heldBy' | 'clauses'>;

/** It is stored, so its fields keep their names. */
export interface Draft {
  /** As typed, so perhaps empty. */
  readonly name: string;
  readonly flavour: string;
  readonly icon?: string;
  readonly rule: Rule;
  /** What Undo goes back to, latest last. */
  readonly past: readonly Rule[];
  readonly opened?: Opened;
}

export function draftSlot(bench: Workbench, key: string): DraftSlot<Draft> {
  return new DraftSlot(`invention ${editorRoute(bench, key)}`);
}

function ruleOf({ holder, heldBy, clauses }: Invention): Rule {
  return { holder, heldBy, clauses };
}

export function draftFrom({ invention, opened }: Start): Draft {
  const { name, flavour = '', icon } = invention;
  return { name, flavour, icon, rule: ruleOf(invention), past: [], opened };
}

/** `amends`: it carries on the last change, as a stepper's taps do, and is undone with it. */
export function withRule(draft: Draft, invention: Invention, amends = false): Draft {
  const past = amends ? draft.past : [...draft.past, draft.rule].slice(-MOST_UNDONE);
  return { ...draft, rule: ruleOf(invention), past };
}

export function undone(draft: Draft): Draft {
  return { ...draft, rule: draft.past.at(-1) ?? draft.rule, past: draft.past.slice(0, -1) };
}

/** It is mended first, since the app may have been updated since the draft was kept. */
export function inventionIn(game: Game, { name, flavour, icon, rule }: Draft): Invention {
  const vocabulary = wordsOfGame(game);
  const head = { format: INVENTION_FORMAT, game: game.id, id: '' };
  const named = { ...head, name: name.trim() || UNNAMED, flavour, icon, ...rule };
  return readInvention(vocabulary, withFreeId(game, mend(dictionaryOf(vocabulary), named), []));
}
