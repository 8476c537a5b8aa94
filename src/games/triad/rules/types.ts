import type { Pool } from '../../../collection/toy.ts';
import type { Starred } from '../../../engine/head-start.ts';
import type { Position, PositionInput } from '../../../kit/position.ts';
import type { TriadCards } from './cards.ts';
import type { TriadEvent } from './events.ts';
import type { TriadRules } from './options.ts';
import type { TriadState } from './state.ts';
import type { TriadView } from './view.ts';
import type { EACH, ZONES } from './zones.ts';

export interface TriadTypes {
  readonly rules: TriadRules;
  readonly seat: { readonly pool?: Pool } & Starred;
  readonly state: TriadState;
  readonly view: TriadView;
  readonly event: TriadEvent;
  readonly position: Position<typeof ZONES, typeof EACH> & { readonly cards: TriadCards };
  readonly positionInput: PositionInput<typeof ZONES, typeof EACH> & { readonly cards: Pool };
}
