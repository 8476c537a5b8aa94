import { deflateSync, inflateSync } from 'fflate';
import { refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import {
  checkHouseRulesSize,
  houseRulesOf,
  LARGEST_HOUSE_RULES_BYTES,
  type Signature,
} from '../../engine/house-rules.ts';
import type { Rules } from '../../engine/options.ts';
import { resolveRules } from '../../engine/rules.ts';
import { namedRulesIn } from './rules-file.ts';
import type { NamedRules } from './saved.ts';

/** Begins a link whose file is deflated. It is no letter of base 64. */
const PACKED = '.';
/** Messages and mail cut longer ones. */
export const LONGEST_SHARED_LINK = 4000;

/** House rules as one part of a route: their file, in URL-safe base 64, packed if it has inventions. */
export function rulesToLink(game: Game, rules: Rules, name?: string, by?: Signature): string {
  const file = houseRulesOf(game, rules, name, by);
  const bytes = new TextEncoder().encode(JSON.stringify(file));
  return file.inventions ? packedLink(bytes) : toBase64(bytes);
}

export function packedLink(bytes: Uint8Array): string {
  return PACKED + toBase64(deflateSync(bytes));
}

export function linkOf(game: Game, named: NamedRules): string {
  return rulesToLink(game, named.rules, named.name, named);
}

/** With no link, the defaults. */
export function rulesFromLink(game: Game, link?: string): NamedRules {
  if (link === undefined) return { rules: resolveRules(game) };
  checkHouseRulesSize(link.length);
  const bytes = unlessDamaged(() => bytesOfLink(link, LARGEST_HOUSE_RULES_BYTES));
  checkHouseRulesSize(bytes.length);
  const data = unlessDamaged((): unknown => JSON.parse(new TextDecoder().decode(bytes)));
  return namedRulesIn(game, data);
}

/** The route that opens the lab with these rules ready to test. */
export function labRoute(game: Game, rules: Rules): string {
  return `/lab/${game.id}/${rulesToLink(game, rules)}`;
}

/** The history of a saved set. */
export function versionsRoute(id: string, isFromSetup = false): string {
  return `/versions/${id}${isFromSetup ? '/set-up' : ''}`;
}

function toBase64(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function bytesOfLink(link: string, most: number): Uint8Array {
  const isPacked = link.startsWith(PACKED);
  const base64 = link.slice(Number(isPacked)).replaceAll('-', '+').replaceAll('_', '/');
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  // Whatever it unpacks to, no more is kept than shows that it is too large.
  const out = new Uint8Array(most + 1);
  return isPacked ? inflateSync(bytes, { out }) : bytes;
}

function unlessDamaged<V>(read: () => V): V {
  try {
    return read();
  } catch {
    return refuse('bad-file', 'The house rules in this link are damaged or cut off.');
  }
}
