// A set's history has a shelf of its own, under the set's id, so that a tab of an earlier release
// can change the set and lose none of its versions.

import * as z from 'zod';
import { must } from '../../engine/errors.ts';
import { fingerprint } from '../../collection/fingerprint.ts';
import { lineageStanding, type Lineage } from './lineage.ts';
import { united } from './multiset.ts';
import { Shelf } from './shelf.ts';
import { dateSchema, readStored } from './stored-format.ts';

/** As in a house-rules file. They are checked when shown, so one bad version costs no others. */
export interface VersionRules {
  readonly rules: Readonly<Record<string, unknown>>;
  readonly inventions?: readonly unknown[];
}

/** It is known by its rules, so a history never has the same rules twice. */
export interface Version extends VersionRules {
  /** Missing if an earlier release saved it. */
  readonly savedAt?: number;
  /** The key of the version that it was made from. */
  readonly from?: string;
  readonly note?: string;
  /** A fingerprint for each wording that the note has had, with the present one last. */
  readonly wordings?: readonly string[];
}

export interface RuleHistory {
  readonly format: 1;
  /** Oldest first. */
  readonly versions: readonly Version[];
}

const schema = z.looseObject({
  format: z.literal(1),
  versions: z.array(
    z.looseObject({
      rules: z.record(z.string(), z.unknown()),
      inventions: z.array(z.unknown()).optional(),
      savedAt: dateSchema.optional(),
      from: z.string().optional(),
      note: z.string().optional(),
      wordings: z.array(z.string()).optional(),
    }),
  ),
});

export function readRuleHistory(stored: unknown): RuleHistory {
  return readStored(schema, stored, 1, 'history of house rules');
}

export const historyShelf = new Shelf('rule-histories', readRuleHistory);

export function keyOfVersion({ rules, inventions }: VersionRules): string {
  return fingerprint({ rules, inventions });
}

/** The set's own rules are always among them, whichever release saved those. */
export function versionsOf(set: VersionRules, history?: RuleHistory): readonly Version[] {
  const { versions = [] } = history ?? {};
  if (versions.some((version) => keyOfVersion(version) === keyOfVersion(set))) return versions;
  const { rules, inventions } = set;
  return [...versions, { rules, ...(inventions && { inventions }) }];
}

export function withNote(version: Version, note: string): Version {
  if (note === (version.note ?? '')) return version;
  return { ...version, note, wordings: [...(version.wordings ?? []), fingerprint(note)] };
}

/** Every version of either. The dates only give each device the same order. */
export function joinedVersions(here: readonly Version[], arrivals: readonly Version[]): Version[] {
  const byKey = new Map(here.map((version) => [keyOfVersion(version), version]));
  for (const arrival of arrivals) {
    const key = keyOfVersion(arrival);
    const twin = byKey.get(key);
    byKey.set(key, twin ? joinedVersion(twin, arrival) : arrival);
  }
  // One with no date stays behind the version that it followed.
  const dates = new Map([...datesOf(arrivals), ...datesOf(here)]);
  const dateOf = ([key, { savedAt }]: [string, Version]): number => savedAt ?? must(dates.get(key));
  return [...byKey].sort((one, other) => dateOf(one) - dateOf(other)).map(([, version]) => version);
}

function datesOf(versions: readonly Version[]): [string, number][] {
  let latest = 0;
  return versions.map((version) => [keyOfVersion(version), (latest = version.savedAt ?? latest)]);
}

/** The later note stays. If each was changed apart from the other, the note has both. */
function joinedVersion(here: Version, arrival: Version): Version {
  const first = (arrival.savedAt ?? Infinity) < (here.savedAt ?? Infinity) ? arrival : here;
  const standing = lineageStanding(lineageOfNote(arrival), lineageOfNote(here));
  const [leading, other] = standing === 'ahead' ? [arrival, here] : [here, arrival];
  const wordings = united(other.wordings ?? [], leading.wordings ?? []);
  if (wordings.length === 0) return first;

  const joined = { ...first, note: leading.note, wordings };
  if (standing !== 'clash') return joined;
  return withNote(joined, [here.note, arrival.note].filter(Boolean).join('\n'));
}

function lineageOfNote({ wordings = [] }: Version): Lineage {
  return { ids: [], versions: [fingerprint(''), ...wordings] };
}
