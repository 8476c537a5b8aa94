import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A game's folder also holds what only draws it or trains its bots. */
const DECIDES_PLAY =
  /^(?:engine|collection|inventions|kit|bots|lab|games\/[^/]+\/(?:rules|bots))\/.*\.(?:ts|json)$|^games\/[^/]+\/study\.ts$/;

/**
 * A fingerprint of all the code that decides how a lab game goes. A kept run stores it, and its
 * games are played again only by the same code.
 */
export function playCodeIn(source: string): string {
  const hash = createHash('sha256');
  const paths = readdirSync(source, { recursive: true, encoding: 'utf8' });
  for (const path of paths.map((each) => each.replaceAll('\\', '/')).sort()) {
    if (DECIDES_PLAY.test(path)) hash.update(path).update(readFileSync(join(source, path)));
  }
  return hash.digest('hex').slice(0, 16);
}
