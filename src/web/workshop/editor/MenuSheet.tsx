import { Check, ListFilter, Trash2 } from 'lucide-react';
import { useId, useRef, type ReactNode } from 'react';
import type { Invention } from '../../../engine/invention.ts';
import { capitalised } from '../../../engine/words.ts';
import type { Choice, Dial, Menu } from '../../../inventions/editing/menu.ts';
import { startsWith } from '../../../inventions/editing/paths.ts';
import type { Path } from '../../../inventions/phrases.ts';
import type { Run } from '../../../inventions/sentence.ts';
import { Button } from '../../parts/Button.tsx';
import { classes } from '../../parts/classes.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { Stepper } from '../../parts/fields.tsx';
import { Row } from '../../parts/Page.tsx';
import styles from './MenuSheet.module.css';
import tiles from './Tiles.module.css';
import { partAt } from './Tiles.tsx';

/** With more choices than this, the headings are shortcuts too. */
const LONG_MENU = 16;

interface MenuSheetProps {
  readonly menu: Menu;
  readonly path: Path;
  /** As much of the sentence as has been chosen. */
  readonly runs: readonly Run[];
  /** What stands here was not chosen, so no choice is ticked. */
  readonly isFresh: boolean;
  readonly onPick: (result: Invention) => void;
  /** The menu stays open. `amends` for every turn of the dial but the first. */
  readonly onTurn: (result: Invention, amends: boolean) => void;
  readonly onOpen: (path: Path) => void;
  readonly onClose: () => void;
}

export function MenuSheet(props: MenuSheetProps): ReactNode {
  const { menu, path, runs, onPick, onOpen, onClose } = props;
  const { dial, narrowing, without } = menu;
  const id = useId();
  const headings = [...new Set(menu.choices.map(({ heading }) => heading))];
  const showsHeadings = headings.length > 1 || dial !== undefined;

  return (
    <Dialog title={menu.question} onClose={onClose}>
      {runs.length > 0 && (
        <p role="status" tabIndex={-1} ref={takeFocus} className={styles.sentence}>
          {runs.map(({ text, path: at }, index) =>
            at && startsWith(at, path) ? <mark key={index}>{text}</mark> : text,
          )}
        </p>
      )}
      {dial && <BigStepper {...props} dial={dial} />}
      {(narrowing ?? without) && (
        <Row>
          {narrowing && (
            <Button onClick={() => onOpen(narrowing.path)}>
              <ListFilter /> {narrowing.label}
            </Button>
          )}
          {without && (
            <Button onClick={() => onPick(without)}>
              <Trash2 /> Take it out
            </Button>
          )}
        </Row>
      )}
      {headings.length > 2 && menu.choices.length > LONG_MENU && (
        <nav aria-label="Kinds of choice" className={styles.shortcuts}>
          {headings.map(
            (heading, index) =>
              heading && (
                <button key={heading} type="button" onClick={() => jumpTo(`${id}${index}`)}>
                  {heading}
                </button>
              ),
          )}
        </nav>
      )}
      {headings.map((heading, index) => (
        <div key={heading} id={`${id}${index}`} className={styles.group}>
          {heading && showsHeadings && <h3>{heading}</h3>}
          {menu.choices
            .filter((choice) => choice.heading === heading)
            .map((choice, place) => (
              <ChoiceButton key={place} {...props} choice={choice} />
            ))}
        </div>
      ))}
    </Dialog>
  );
}

/** Or it would go to the stepper's field, and a phone's keyboard would cover the menu. */
function takeFocus(sentence: HTMLElement | null): void {
  sentence?.focus({ preventScroll: true });
}

function jumpTo(id: string): void {
  const group = document.getElementById(id);
  group?.querySelector('button')?.focus({ preventScroll: true });
  group?.scrollIntoView();
}

function ChoiceButton(props: MenuSheetProps & { readonly choice: Choice }): ReactNode {
  const { choice, path, isFresh, onPick } = props;
  const isTicked = choice.isCurrent && !isFresh;
  return (
    <button
      type="button"
      aria-current={isTicked}
      className={classes(tiles.tile, styles.choice)}
      data-part={partAt(path)}
      onClick={() => onPick(choice.result)}
    >
      {isTicked && <Check aria-hidden />}
      {capitalised(choice.label)}
    </button>
  );
}

function BigStepper(props: MenuSheetProps & { readonly dial: Dial }): ReactNode {
  const { menu, dial, onTurn, onClose } = props;
  const { min, max, step } = dial.range;
  const hasTurned = useRef(false);
  const turn = (value: number): void => {
    onTurn(dial.turnedTo(value), hasTurned.current);
    hasTurned.current = true;
  };
  return (
    <div className={styles.dial}>
      <Stepper label={menu.question} value={dial.value} {...{ min, max, step }} onChange={turn} />
      <Button look="primary" large onClick={onClose}>
        <Check /> Done
      </Button>
    </div>
  );
}
