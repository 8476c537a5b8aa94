import { useMemo, useState } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Game } from '../../../engine/game.ts';
import type { Choice } from '../../../engine/options.ts';
import { count } from '../../../engine/words.ts';
import { botsText } from '../../../lab/wording.ts';
import type { SavedRules } from '../../house-rules/saved.ts';
import { evidenceIn, keyOfConditions } from '../../storage/runs/evidence.ts';
import type { Conditions, Evidence } from '../../storage/runs/evidence.ts';
import { runShelf } from '../../storage/runs/shelf.ts';
import { useShelf } from '../../storage/shelf.ts';
import { startRun } from '../runs/lab-run.ts';
import { playedWith, whatHasChanged } from '../runs/today.ts';
import { seatsText } from '../seats-text.ts';
import type { Column } from './columns.ts';

const GAMES = 400;
/** Figures from fewer games are shown, but more are offered. */
const ENOUGH_GAMES = 100;
/** One seed gives every version the same deals, so that less of what differs is luck. */
const SEED = 'versions';

/** The figures of a set's versions, all from the same bots and seats. */
export interface VersionFigures {
  readonly conditions: Conditions;
  /** The conditions that any version has been played in. */
  readonly choices: readonly Choice[];
  readonly chosen: string;
  readonly choose: (key: string | undefined) => void;
  readonly of: (version: Column) => Evidence | undefined;
  readonly checkupOf: (version: Column) => Evidence | undefined;
  /** Whether it lacks figures that today's bots would give. */
  readonly lacks: (version: Column) => boolean;
  /** Plays them one after another, until one is stopped. */
  readonly measure: (versions: readonly Column[]) => Promise<void>;
}

export function useVersionFigures(game: Game, set: SavedRules): VersionFigures {
  const runs = useShelf(runShelf);
  const [picked, choose] = useState<string>();
  const evidence = useMemo(() => evidenceIn(runs), [runs]).filter(
    ({ run }) => run.experiment.game === game.id,
  );
  const measured = evidence.filter(({ figures }) => figures.length > 0);
  const keys = measured.map(({ conditions }) => keyOfConditions(conditions));
  const ofSet = measured.filter(({ version }) => set.versions.some(({ key }) => key === version));
  const keysOfSet = ofSet.map(({ conditions }) => keyOfConditions(conditions));

  const seats = Array.from({ length: game.seats.min }, () => ({}));
  const usual = { ...playedWith(game), bots: seats.map(() => 'normal'), seats };
  const all = new Map(
    [...ofSet.map(({ conditions }) => conditions), usual].map((one) => [keyOfConditions(one), one]),
  );
  const isStale = (one: Conditions): boolean => whatHasChanged(game, one) !== undefined;
  // The most versions, and of equals, today's bots and then the latest.
  const worth = ([key, one]: [string, Conditions]): number =>
    2 * keysOfSet.filter((each) => each === key).length - Number(isStale(one));
  const ranked = [...all].sort((one, other) => worth(other) - worth(one));
  const [chosen, conditions] = ranked.find(([key]) => key === picked) ?? must(ranked[0]);

  const under = (key: string, version: Column): Evidence | undefined =>
    measured.find((one, place) => one.version === version.key && keys[place] === key);
  const today = keyOfConditions({ ...conditions, gameHash: undefined, ...playedWith(game) });
  const measure = async (versions: readonly Column[]): Promise<void> => {
    choose(today);
    for (const version of versions) {
      const { bots, seats: seated } = conditions;
      const name = version.title;
      const terms = {
        game,
        name,
        rules: version.rules,
        bots,
        seats: seated,
        games: GAMES,
        seed: SEED,
      };
      const title = `How “${name}” plays`;
      if ((await startRun({ kind: 'simulate', ...terms }, { title }).ended) !== 'finished') return;
    }
  };

  return {
    conditions,
    choices: ranked.map(([value, one]) => ({ value, label: conditionsText(game, one) })),
    chosen,
    choose,
    of: (version) => under(chosen, version),
    checkupOf: ({ key }) => evidence.find((one) => one.version === key && one.figures.length === 0),
    lacks: (version) => (under(today, version)?.games ?? 0) < ENOUGH_GAMES,
    measure,
  };
}

function conditionsText(game: Game, conditions: Conditions): string {
  const { bots, seats, gameHash } = conditions;
  const earlier = gameHash === game.file?.hash ? 'an earlier Homebrawl' : 'an earlier game file';
  const parts = [
    botsText(bots),
    seats.length > 2 && count(seats.length, 'player'),
    whatHasChanged(game, conditions) && `in ${earlier}`,
  ];
  return [parts.filter(Boolean).join(', '), seatsText(game, seats).join(' ')]
    .filter(Boolean)
    .join('. ');
}
