import { FILE_FIELDS } from '../collection-file.ts';
import { vocabulary } from '../names.ts';
import { SIDES, STATS } from '../toy.ts';

/** What a column can hold. `owned` is not kept: it is offered as a filter. */
export const FIELDS = [...FILE_FIELDS, 'owned'] as const;
export type Field = (typeof FIELDS)[number];

const LONGEST_HEADING = 60;

const sureField = vocabulary<Field>({
  name: `name names toy-name character-name card-name figure-name skylander-name nom nome nombre
    naam namn navn nazwa imię nimi jméno név имя название`,
  element: `element elements elemento elemental element-type element-name affinity żywioł
    elementti стихия элемент`,
  kind: 'kind toy-kind',
  attack: `attack atk att strength str power pow offence offense angriff stärke kraft attaque force
    ataque fuerza força attacco forza aanval kracht atak siła атака сила`,
  defence: `defence defense def armour armor toughness verteidigung abwehr rüstung armure defensa
    defesa armadura difesa armatura verdediging obrona защита`,
  agility: `agility agi speed spd dexterity dex beweglichkeit geschwindigkeit tempo agilité vitesse
    agilidad velocidad agilidade velocidade agilità velocità snelheid behendigheid zwinność
    szybkość ловкость скорость`,
  luck: 'luck lck luk fortune glück chance suerte sorte fortuna geluk szczęście удача',
  top: 'top north up upper oben norden haut nord arriba norte cima alto sopra boven noord',
  right: 'right east rechts osten droite est derecha este direita leste destra oost',
  bottom: 'bottom south down lower unten süden bas sud abajo sur baixo sul basso sotto onder zuid',
  left: 'left west westen gauche ouest izquierda oeste esquerda sinistra ovest',
  madeUp: 'made-up',
  owned: `have owned own have-it got quantity qty count copies collected in-collection anzahl menge
    besitz quantité possédé cantidad tengo quantidade tenho quantità aantal`,
});

/** Headings that may mean a field, but give way to a sure one and must suit the cells beneath. */
const LOOSE_HEADINGS: readonly (readonly [string, readonly Field[]])[] = [
  ['toy toys character characters skylander skylanders figure figures card cards title', ['name']],
  ['hero pony monster creature figur personnage personaje personagem personaggio id', ['name']],
  ['type category class typ tipo categoria catégorie kategorie art soort', ['element', 'kind']],
  ['toy-type figure-type card-type rank size', ['kind']],
  ['n t u', ['top']],
  ['e r', ['right']],
  ['s b d', ['bottom']],
  ['w l', ['left']],
  // These are as likely to hold somebody's own notes or links. "Links" is also German for left.
  ['links', ['left']],
  ['weapon waffe arme arma wapen', ['weapon']],
  ['effect effekt effet efecto efeito effetto', ['effect']],
  ['icon', ['icon']],
  ['status ownership', ['owned']],
];

const looseEntry = vocabulary(
  Object.fromEntries(LOOSE_HEADINGS.map(([words], index) => [String(index), words])),
);

/** Sub-objects that hold more of the same toy, and words that pad a heading. */
export const DETAIL_WORD =
  /^(?:base|stats?|statistics|ranks?|sides?|values?|scores?|points|attributes|fields|properties|details|info|numbers)+$/i;

export function isFigure(field: Field | undefined): boolean {
  return [...STATS, ...SIDES].some((figure) => figure === field);
}

/** JSON repeats its keys for every toy, and working one out is the slow part of reading it. */
const recent = new Map<string, Field | undefined>();

/** The field that a heading surely means: "Strength", "Top rank", "Luck (0–100)", "stats.speed". */
export function fieldOf(heading: string): Field | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  if (recent.size > 1000) recent.clear();
  if (!recent.has(heading)) recent.set(heading, workOutField(heading));
  return recent.get(heading);
}

function workOutField(heading: string): Field | undefined {
  const whole = sureField(heading);
  if (whole) return whole;
  const words = heading
    .replace(/\(.*\)|\[.*\]/g, '')
    .split(/[\s_.:-]+|(?<=[a-z])(?=[A-Z])/)
    .filter((word) => !DETAIL_WORD.test(word));
  const inSubObject = sureField(heading.split('.').at(-1) ?? '');
  return sureField(words.join('')) ?? (isFigure(inSubObject) ? inSubObject : undefined);
}

/** Words that mean the name when they head the first column, and no other column has it. */
export const lastResortName = vocabulary({
  name: 'description item model vehicle animal ship unit bezeichnung beschreibung spielzeug jouet juguete',
});

/** Words for a list's subject that would as soon be a toy's own name. */
export const couldNameToy = vocabulary({ toy: 'hero pony monster creature' });

export function looseFieldsOf(heading: string): readonly Field[] {
  return LOOSE_HEADINGS[Number(looseEntry(heading))]?.[1] ?? [];
}
