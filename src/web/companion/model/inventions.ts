// The part that inventions play in every companion: their moves, questions, badges and corrections.

import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { capitalised, printable } from '../../../engine/words.ts';
import {
  answersTo,
  partsOf,
  playInventionMove,
  questionOf,
  usesOpenTo,
} from '../../../inventions/moves.ts';
import { inventionMoveInWords, questionInWords } from '../../../inventions/notation.ts';
import {
  addMark,
  FOR_EVER,
  isMarked,
  stillLasts,
  unmark,
  type Mark,
} from '../../../inventions/progress.ts';
import { drain } from '../../../inventions/run.ts';
import { NOTHING, type InventiveState, type Thing } from '../../../inventions/scene.ts';
import { switchOf, tileId, type Badge, type Choice, type Dial, type Offer } from './companion.ts';
import type { Entry } from './entry.ts';
import { YES_OR_NO } from './unseen.ts';

type Inventive = Entry<InventiveState>;

const GROUP = 'Inventions';

/** Runs some of the game's own rules, and then whatever inventions follow, asking as they ask. */
export function runRules(entry: Inventive, rules?: () => void): void {
  const { state, story } = entry;
  const { vocabulary } = state.invented.compiled;
  vocabulary.lend?.(state, entry, story);
  rules?.();
  do {
    drain(state, entry, story);
    vocabulary.refresh?.(state);
  } while (answerQuestion(entry));
  vocabulary.lend?.(state, null, undefined);
}

/** False if no invention is asking anything. */
function answerQuestion(entry: Inventive): boolean {
  const { state, story, names } = entry;
  const question = questionOf(state);
  if (!question) return false;

  const { job, target } = question;
  const choiceOf = (move: number, place: number): Choice => {
    if (!target) return must(YES_OR_NO[place]);
    const id = tileId(target.kind.idOf(state, partsOf(move).thing));
    return { id, label: inventionMoveInWords(state, move, names) };
  };
  const choices = answersTo(state, question).map((move, at) => ({ ...choiceOf(move, at), move }));
  const asking = { seat: job.seat, invention: job.clause.invention.definition };
  const { move } = entry.ask(questionInWords(question), choices, asking);
  playInventionMove(state, job.seat, move, entry, story);
  return true;
}

/** The inventions that a seat could use now. */
export function usesOf(entry: Inventive, seat: Seat): Offer[] {
  const { state, story, names, game } = entry;
  return usesOpenTo(state, seat).map((move) => {
    const { icon } = must(state.invented.compiled.clauses[partsOf(move).clause]).invention
      .definition;
    return {
      id: game.formatMove(state, move),
      label: inventionMoveInWords(state, move, names),
      ...(icon !== undefined && { art: { icon } }),
      run: () => runRules(entry, () => playInventionMove(state, seat, move, entry, story)),
    };
  });
}

function nameOf({ invented }: InventiveState, invention: number): string {
  return printable(must(invented.compiled.inventions[invention]).definition.name);
}

/** What inventions have left on a piece. */
export function marksOn(state: InventiveState, piece: Thing): Badge[] {
  const { marks, compiled } = state.invented;
  const isOn = (mark: Mark): boolean =>
    !mark.isOnSide && mark.on === piece && stillLasts(state, mark);
  return compiled.inventions
    .filter(({ index }) => marks.some((mark) => mark.invention === index && isOn(mark)))
    .map(({ index, definition }) => ({ label: nameOf(state, index), icon: definition.icon }));
}

export function inventionDials(entry: Inventive): Dial[] {
  return [...statusDials(entry.state), ...changeDials(entry), ...limitDials(entry)];
}

function bearerName({ state, names }: Inventive, isSide: boolean, thing: Thing): string {
  const { piece } = state.invented.compiled.vocabulary;
  return isSide || !piece ? names.label(thing) : piece.nameOf(state, thing);
}

function statusDials(state: InventiveState): Dial[] {
  const { inventions, vocabulary } = state.invented.compiled;
  const { piece } = vocabulary;
  if (!piece) return [];
  return inventions
    .filter(({ clauses }) =>
      clauses.some(({ steps }) => steps.some(({ word }) => word.id === 'mark')),
    )
    .flatMap(({ index: invention }) =>
      piece.shown(state).map((on) => ({
        id: `status ${invention} ${on}`,
        group: GROUP,
        label: `${nameOf(state, invention)} on ${piece.nameOf(state, on)}`,
        ...switchOf(isMarked(state, on, invention), (isOn) => {
          const mark = { invention, on, isOnSide: false, trait: null, amount: 1, until: FOR_EVER };
          if (isOn) addMark(state, mark);
          else unmark(state, on, invention);
        }),
      })),
    );
}

function changeDials(entry: Inventive): Dial[] {
  const { state } = entry;
  const { marks } = state.invented;
  return marks
    .filter((mark) => mark.trait !== null && stillLasts(state, mark))
    .map((mark, place) => ({
      id: `change ${place}`,
      group: GROUP,
      label: `${nameOf(state, mark.invention)} still changes ${bearerName(entry, mark.isOnSide, mark.on)}`,
      ...switchOf(true, () => {
        state.invented = { ...state.invented, marks: marks.filter((other) => other !== mark) };
      }),
    }));
}

function limitDials(entry: Inventive): Dial[] {
  const { state } = entry;
  const { uses } = state.invented;
  return uses.flatMap((use, place): Dial[] => {
    const { limit, invention, countedBy } = use.clause;
    if (!limit || (limit.per === 'turn' && use.turn !== state.turnNumber)) return [];
    const count = limit.per === 'turn' ? 'inTurn' : 'inAll';
    const user = countedBy === 'game' ? NOTHING : use.by;
    const by = user === NOTHING ? '' : ` by ${bearerName(entry, countedBy === 'side', user)}`;
    const set = (times: number): void => {
      state.invented = { ...state.invented, uses: uses.with(place, { ...use, [count]: times }) };
    };
    const label = capitalised(`uses of ${nameOf(state, invention.index)}${by}`);
    const takes = { min: 0, max: limit.times };
    return [{ id: `uses ${place}`, group: GROUP, label, value: use[count], takes, set }];
  });
}
