import { FlaskConical, Pencil, Play, SlidersHorizontal, Stethoscope, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { Game } from '../../../engine/game.ts';
import { LONGEST_HOUSE_RULES_NOTE } from '../../../engine/house-rules.ts';
import { count } from '../../../engine/words.ts';
import { gamesText } from '../../../lab/wording.ts';
import type { PlaytestSet } from '../../../playtests/sets.ts';
import { ChangeList } from '../../house-rules/ChangeList.tsx';
import ruleStyles from '../../house-rules/house-rules.module.css';
import { originSlot } from '../../house-rules/naming.ts';
import { linkOf } from '../../house-rules/rules-link.ts';
import { changeLines, changesBetween } from '../../house-rules/rules-text.ts';
import { noteVersion, saveRules } from '../../house-rules/saved.ts';
import type { SavedRules, SavedVersion } from '../../house-rules/saved.ts';
import { handToLab } from '../../house-rules/to-the-lab.ts';
import { Button, IconButton } from '../../parts/Button.tsx';
import { classes } from '../../parts/classes.ts';
import { Aside, Notice, Panel, Row } from '../../parts/Page.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import { whenText } from '../../parts/when.ts';
import { setsUnder } from '../../playtests/people.ts';
import { DraftSlot, useDraft } from '../../storage/drafts.ts';
import { changeDraftOf } from '../form/draft.ts';
import { PeopleUnder } from '../people/PeopleUnder.tsx';
import { runRoute } from '../runs/lab-run.ts';
import { columnOf } from './columns.ts';
import type { VersionFigures } from './use-figures.ts';
import styles from './Versions.module.css';

interface VersionProps {
  readonly set: SavedRules;
  readonly version: SavedVersion;
}

interface VersionCardProps extends VersionProps {
  readonly game: Game;
  readonly figures: VersionFigures;
  readonly people: readonly PlaytestSet[] | undefined;
  readonly isFromSetup: boolean;
  readonly isPlaying: boolean;
}

export function VersionCard(props: VersionCardProps): ReactNode {
  const { game, set, version, figures, people, isFromSetup, isPlaying } = props;
  const { number, rules, note, savedAt } = version;
  const [, navigate] = useLocation();
  const { problem, attempt } = useAttempts();
  const base = set.versions.find(({ key }) => key === version.from);
  const changes = base ? changesBetween(game, base.rules, rules) : changeLines(game, rules);
  const column = columnOf(set, version);
  const [evidence, checkup] = [figures.of(column), figures.checkupOf(column)];
  const faults = checkup?.run.results?.problems?.length;
  const isInUse = version === set.inUse;

  const named = { rules, name: set.name, maker: set.maker, note };
  const setUpRoute = `/new/${game.id}/${linkOf(game, named)}`;
  const go = (route: string): void => {
    originSlot(game).keep(named);
    navigate(route);
  };
  const goBack = async (): Promise<void> => {
    await saveRules(game, { id: set.id, rules });
    originSlot(game).keep(named);
    changeDraftOf(game, { rules });
  };

  return (
    <article aria-label={`Version ${number}`}>
      <Panel className={classes(styles.card, isInUse && styles.inUse)}>
        <header>
          <h2>Version {number}</h2>
          {isInUse && <span className={styles.badge}>In use</span>}
          {savedAt !== undefined && <small>{whenText(savedAt)}</small>}
        </header>
        <Aside>{base ? `Changed from version ${base.number}:` : 'Beside the usual rules:'}</Aside>
        <ChangeList changes={changes.length > 0 ? changes : ['No change']} />
        <Note set={set} version={version} />
        <PeopleUnder
          sets={setsUnder(people, rules)}
          bots={evidence && { ...evidence, ...evidence.conditions }}
        />
        {(evidence ?? checkup) && (
          <p className={styles.sources}>
            {evidence && (
              <Link to={runRoute(evidence.runId)}>From {gamesText(evidence.games)}</Link>
            )}
            {checkup && (
              <Link to={runRoute(checkup.runId)}>
                Check-up: {faults ? count(faults, 'finding') : 'nothing found'}
              </Link>
            )}
          </p>
        )}
        <Row className={styles.actions}>
          {figures.lacks(column) && (
            <Button disabled={isPlaying} onClick={() => attempt(figures.measure([column]))}>
              <FlaskConical /> Get figures
            </Button>
          )}
          <Button onClick={() => go(handToLab(game, rules, { checkUp: true }))}>
            <Stethoscope /> Check-up
          </Button>
          <Button
            onClick={() =>
              go(
                isFromSetup
                  ? setUpRoute
                  : handToLab(game, rules, {
                      against: rules,
                      news: `Change a rule below. Run compares it with version ${number}, and Save adds a version.`,
                    }),
              )
            }
          >
            <SlidersHorizontal /> Change
          </Button>
          <Button onClick={() => go(setUpRoute)}>
            <Play /> Play
          </Button>
          {!isInUse && (
            <Button onClick={() => attempt(goBack())}>
              <Undo2 /> {number < set.inUse.number ? 'Go back to this' : 'Use this'}
            </Button>
          )}
        </Row>
        {problem && <Notice>{problem}</Notice>}
      </Panel>
    </article>
  );
}

function Note({ set, version }: VersionProps): ReactNode {
  const { key, number, note = '' } = version;
  const [slot] = useState(() => new DraftSlot<string>(`note ${set.id} ${key}`));
  const typed = useDraft(slot);
  const { problem, attempt } = useAttempts();

  if (typed === undefined) {
    return (
      <div className={styles.note}>
        {note ? <p className={ruleStyles.note}>“{note}”</p> : <Aside>No note yet.</Aside>}
        <IconButton
          label={`Write a note on version ${number}`}
          look="quiet"
          onClick={() => slot.keep(note)}
        >
          <Pencil />
        </IconButton>
      </div>
    );
  }
  return (
    <form
      className={ruleStyles.naming}
      onSubmit={(event) => {
        event.preventDefault();
        attempt(noteVersion(set.id, key, typed).then(() => slot.drop()));
      }}
    >
      <textarea
        aria-label="Your note"
        rows={3}
        maxLength={Math.max(LONGEST_HOUSE_RULES_NOTE, note.length)}
        value={typed}
        onChange={({ target }) => slot.keep(target.value)}
      />
      <Row>
        <Button type="submit" look="primary">
          Save the note
        </Button>
        <Button look="quiet" onClick={() => slot.drop()}>
          Cancel
        </Button>
      </Row>
      {problem && <Notice>{problem}</Notice>}
    </form>
  );
}
