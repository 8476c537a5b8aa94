import { designAdmitter } from '../designs.ts';
import { isSameData } from '../../../collection/fingerprint.ts';
import { HOUSE_RULES, type ShelvedRules } from '../house-rules.ts';
import type { Standing } from '../lineage.ts';
import { historyShelf, joinedVersions, versionsOf, type RuleHistory } from '../rule-histories.ts';
import type { Transaction } from '../transaction.ts';

/** `joined` is a clash after which one history holds the versions of both. */
type Admitter = (
  id: string,
  set: ShelvedRules,
  history: RuleHistory | undefined,
) => Promise<Standing | 'joined' | undefined>;

/** Each call shelves a set of house rules, and adds its versions to those that are here. */
export async function rulesAdmitter(transaction: Transaction): Promise<Admitter> {
  const sets = await HOUSE_RULES.shelf.within(transaction).all();
  const shelf = historyShelf.within(transaction);
  const histories = await shelf.all();
  const place = await designAdmitter(HOUSE_RULES, transaction);

  return async (wanted, set, history) => {
    const canJoin = ({ name, maker }: ShelvedRules): boolean =>
      history !== undefined && name === set.name && maker === set.maker;
    const { id, standing } = await place(wanted, set, canJoin);
    const here = sets.get(id);
    const before = here ? versionsOf(here, histories.get(id)) : (histories.get(id)?.versions ?? []);
    const versions = joinedVersions(before, versionsOf(set, history));
    const hasGained =
      !isSameData(versions, before) && (history !== undefined || here !== undefined);
    // A history that cannot be read, as from a newer release, is left alone.
    if (hasGained && (histories.has(id) || !(await shelf.has(id)))) {
      shelf.put(id, { format: 1, versions });
    }
    if (!here) return standing;
    if (standing === 'clash') return 'joined';
    return hasGained ? 'ahead' : standing;
  };
}
