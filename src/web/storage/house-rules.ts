import { gameOfHouseRules, readHouseRules, type HouseRules } from '../../engine/house-rules.ts';
import { isObject } from '../../engine/input.ts';
import { findGame } from '../../games/catalogue.ts';
import type { Design, DesignKind } from './designs.ts';
import { lineageSchema } from './lineage.ts';
import { Shelf } from './shelf.ts';

/** Named house rules, kept as their file would be, with a lineage once they have been changed. */
export type ShelvedRules = HouseRules & Design;

/** Checks a whole house-rules file, for whichever game it names. */
function readAnyHouseRules(stored: unknown): ShelvedRules {
  const rules = readHouseRules(findGame(gameOfHouseRules(stored)), stored);
  const { data: lineage } = lineageSchema.safeParse(isObject(stored) && stored.lineage);
  return { ...rules, ...(lineage && { lineage }) };
}

export const houseRulesShelf = new Shelf('house-rules', readAnyHouseRules);

export const HOUSE_RULES: DesignKind<ShelvedRules> = {
  shelf: houseRulesShelf,
  contentOf: ({ game, name, maker, rules, inventions }) => ({
    game,
    name,
    maker,
    rules,
    inventions,
  }),
};
