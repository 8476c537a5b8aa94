// What the dock offers: verbs, and the choices that have no piece to touch.
import { must } from '../../../../engine/errors.ts';
import { sentence, type Names } from '../../../../engine/names.ts';
import { capitalised, nameInWords } from '../../../../engine/words.ts';
import type { Field, Verb } from '../../../../kit/moves.ts';
import { moveInWords } from '../../../../kit/notation.ts';
import { GameState } from '../../../../kit/state.ts';
import { isInPhase } from './refusal.ts';
import { indexesFrom, type Routes } from './routes.ts';
import { fitsOf, type Fit, type Selection } from './selection.ts';

/** With more buttons than this, each verb has one, and verbs that are not allowed have none. */
const FEW_BUTTONS = 4;
/** More numbers than this get a dial. */
const FEW_OPTIONS = 8;

export interface Offer {
  readonly label: string;
  /** In full, where the label is one word of the move. */
  readonly spoken?: string;
  /** The id of a card to draw. */
  readonly card?: string;
  /** The selection once it is pressed. */
  readonly leadsTo: Selection;
  /** The legal moves that it leads to. */
  readonly moves: readonly string[];
  /** It plays the move that has been picked out on the table. */
  readonly confirms?: boolean;
}

export interface Offers {
  /** What is wanted next. */
  readonly caption: string;
  readonly buttons: readonly Offer[];
  /** The buttons are a long run of numbers. */
  readonly needsDial: boolean;
}

/** A verb, with the moves of it that agree with the selection. */
interface Branch {
  readonly verb: Verb;
  readonly fits: readonly Fit[];
  /** The place in the move of its next choice. */
  readonly step: number | undefined;
}

export function offersOf(routes: Routes, selection: Selection, names: Names): Offers {
  const named = { ...routes, guess: GameState.named(routes.guess, names) };
  const branches = branchesOf(routes, selection);
  const open = branches.filter(({ fits }) => fits.length > 0);
  const shown = branches.length > FEW_BUTTONS ? open : branches;
  const [only] = open.length === 1 ? open : [];
  const next = only?.verb.choices[only.step ?? -1];

  const folded = (branch: Branch): Offer => buttonOf(named, selection, branch);
  const unfolded = shown.flatMap(
    (branch) =>
      optionsOf(named, selection, branch)?.map((option) => ({
        ...option,
        label: option.spoken ?? option.label,
      })) ?? folded(branch),
  );
  const allFit = unfolded.length <= FEW_BUTTONS;

  if (!only || !next) {
    const caption = open.length > 1 ? 'Choose what to do' : '';
    return { caption, buttons: allFit ? unfolded : shown.map(folded), needsDial: false };
  }
  const caption = `${titleOf(only.verb)}: choose the ${nameInWords(next.name)}`;
  const options = optionsOf(named, selection, only);
  if (!options) {
    const refused = shown.filter((branch) => branch !== only);
    return { caption, buttons: refused.map(folded), needsDial: false };
  }
  return {
    caption,
    buttons: allFit && shown.length > 1 ? unfolded : options,
    needsDial: next.kind === 'number' && options.length > FEW_OPTIONS,
  };
}

function branchesOf(routes: Routes, selection: Selection): Branch[] {
  const fits = fitsOf(routes, selection);
  const verbs = selection.verb ? [selection.verb] : routes.game.kit.moves;
  return verbs.flatMap((verb) => {
    const own = fits.filter(({ route }) => route.verb === verb);
    const isWorthRefusing =
      !verb.isLastResort &&
      isInPhase(routes.guess, verb) &&
      indexesFrom(routes, verb, selection.touches ?? []) !== null;
    return own.length > 0 || isWorthRefusing ? [{ verb, fits: own, step: own[0]?.left[0] }] : [];
  });
}

function titleOf({ verb }: Verb): string {
  return capitalised(nameInWords(verb));
}

function wordsFor({ guess }: Routes, { route }: Fit): string {
  return sentence(moveInWords(guess, route.verb, route.move));
}

function buttonOf(routes: Routes, { touches }: Selection, { verb, fits }: Branch): Offer {
  const whole = fits.find(({ left }) => left.length === 0);
  return {
    label: whole ? wordsFor(routes, whole) : titleOf(verb),
    leadsTo: { verb, touches },
    moves: fits.map(({ route }) => route.text),
    confirms: whole !== undefined && verb.choices.length > 0,
  };
}

/** A button for each value of a verb's next choice, or null if that is made on the table. */
function optionsOf(routes: Routes, { touches = [] }: Selection, branch: Branch): Offer[] | null {
  const { verb, fits, step = -1 } = branch;
  const place = routes.places.get(verb)?.[step];
  if (!place?.inDock) return null;
  const choice = must(verb.choices[step]);

  const byValue = new Map<number, Fit[]>(everyIndexOf(choice).map((index) => [index, []]));
  for (const fit of fits) {
    const { value } = must(fit.route.touches[step]);
    const alike = byValue.get(value) ?? [];
    alike.push(fit);
    byValue.set(value, alike);
  }
  return [...byValue]
    .sort(([one], [other]) => one - other)
    .map(([value, alike]) => {
      const name = choice.nameAt(routes.guess, value) || 'none';
      const whole = alike.find(({ left }) => left.length === 1);
      return {
        label: capitalised(name),
        spoken: whole ? wordsFor(routes, whole) : `${titleOf(verb)} ${name}`,
        card: choice.kind === 'card' ? choice.wordAt(routes.guess, value) : undefined,
        leadsTo: { verb, touches: [...touches, { area: place.area, value }] },
        moves: alike.map(({ route }) => route.text),
      };
    });
}

/** A short list is shown whole, so that a tap on what is not allowed can be told why. */
function everyIndexOf({ kind, size }: Field): number[] {
  return kind === 'card' || size > FEW_OPTIONS ? [] : [...Array(size).keys()];
}
