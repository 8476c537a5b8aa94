import { listed, quote } from '../../engine/words.ts';
import { tidyName, vocabulary } from '../names.ts';
import {
  HIGHEST_RANK,
  HIGHEST_STAT,
  ITEM_EFFECTS,
  LONGEST_ELEMENT,
  LONGEST_TOY_NAME,
  TOY_KINDS,
  WEAPONS,
  type ItemEffect,
  type ToyKind,
  type Weapon,
} from '../toy.ts';
import type { Field } from './headings.ts';

export const knownElement = vocabulary<string>({
  air: 'air luft aire ar aria lucht powietrze ilma vzduch levegő воздух',
  earth: 'earth erde terre tierra terra aarde jord ziemia maa země föld земля',
  fire: 'fire feuer feu fuego fogo fuoco vuur eld ild ogień tuli oheň tűz огонь',
  life: 'life leben vie vida vita leven liv życie elämä život élet жизнь',
  magic: 'magic magie magia magi magisch magique mágico taika taikuus mágia магия',
  tech: `tech technology technik technologie technique tecnología tecno tecnica techniek teknik
    teknologi technologia technika tekniikka технология техника`,
  undead: `undead untot untote untoter gespenster mort-vivant morts-vivants no-muerto no-muertos
    muerto-viviente muertos-vivientes morto-vivo mortos-vivos non-morto non-morti ondood ondode
    ondoden odöd odöda udød nieumarły nieumarli epäkuollut nemrtví нежить`,
  water: 'water wasser eau agua acqua vatten vand vann woda vesi voda víz вода',
  light: 'light licht lumière luz luce ljus światło свет',
  dark: 'dark dunkel dunkelheit ténèbres oscuridad trevas escuridão oscurità duister ciemność тьма',
});

const knownKind = vocabulary<ToyKind>({
  giant: 'giant giants riese riesen géant géants gigant gigante gigantes giganti reus',
  swapper: 'swapper swappers swap swap-force swappable',
  character: `character characters skylander skylanders core figure toy normal regular standard
    variant sidekick mini lightcore legendary trap-master supercharger sensei villain hero figur
    charakter personnage personaje personagem personaggio`,
  item: `item items location locations expansion world adventure-pack battle-piece level-piece
    accessory trap vehicle object gegenstand objet objeto oggetto voorwerp`,
});

/** "Magic Item" and "Giant Skylander": any word that says more than "character" decides. */
export function kindIn(text: string): ToyKind | undefined {
  const whole = knownKind(text);
  if (whole) return whole;
  const kinds = text.split(/[\s_/-]+/, 8).map(knownKind);
  return kinds.find((kind) => kind && kind !== 'character') ?? kinds.find(Boolean);
}

const knownWeapon = vocabulary<Weapon>({
  melee: 'melee sword fists claws',
  gun: 'gun ranged bow blaster',
  wand: 'wand staff',
});

const knownEffect = vocabulary<ItemEffect>({
  ...Object.fromEntries(ITEM_EFFECTS.map((effect) => [effect, effect])),
  armour: 'armour armor',
});

const tickIn = vocabulary<'yes' | 'no'>({
  yes: `yes y x v true t ok yep yeah ja j wahr oui o vrai sí s sim verdadero verdadeiro vero waar tak ano
    igen kyllä да have has got own owned mine collected bought boxed sealed loose mint new used both
    checked done rolled scaled made-up vorhanden`,
  no: `no n not nope never false f nein falsch non faux não falso nee onwaar nej nei nie ne nem ei нет
    need needed needs want wanted wants wish wishlist wished missing sold lost gone gave given donated
    traded swapped returned ordered preordered pre-order pre-ordered on-order to-buy buy dont unchecked
    unowned verkauft wunsch wunschliste fehlt vendu vendido venduto verkocht`,
});

const LONGEST_NUMBER = 100;
const NOTHING = /^(?:[-–—?]*|n\/?a|none|null|nil|nan|unknown|tbd|\(blank\))$/i;

/** Whether a cell holds only one of the ways that people write "nothing here". */
export function isBlank(cell: string): boolean {
  return NOTHING.test(cell);
}

/** Whether a cell is a tick, a count above nought, or a word for yes. Undefined if it is unclear. */
export function yesOrNo(cell: string): boolean | undefined {
  const text = cell.slice(0, 60).normalize('NFKC');
  if (isBlank(cell) || /^[☐□✗✘❌❎]|^\[ ?\]$/u.test(text)) return false;
  if (/^[✓✔✅☑☒■●★⭐👍×+*√]/u.test(text)) return true;
  const words = text.split(/[\s,;:()]+/).filter(Boolean);
  const ticks = [tickIn(text), ...words.map(tickIn)];
  const amount = /^[x'=]?(\d+(?:[.,]\d+)?)/i.exec(text)?.[1];
  if (amount !== undefined) return /[1-9]/.test(amount);
  if (/^\w+ (?:not|none)\b/i.test(text)) return false;
  const tick = ticks[0] ?? ticks[1] ?? ticks.find((one) => one === 'no');
  return tick && tick === 'yes';
}

/** Reads 70, '70, =70, 70.0, 70,0 and 7.0E+01; but not 1,000, which may be one or a thousand. */
export function numberIn(cell: string): number | undefined {
  if (cell.length > LONGEST_NUMBER) return undefined;
  const text = cell.normalize('NFKC').replace(/^['=]\s*/, '');
  if (!/^[+-]?\d+(?:[.,]\d*)?(?:e[+-]?\d+)?$/i.test(text)) return undefined;
  return /^[1-9][.,]\d{3}$/.test(text) ? undefined : Number(text.replace(',', '.'));
}

export function rankIn(cell: string): number | undefined {
  return cell === 'A' || cell === 'a' ? HIGHEST_RANK : numberIn(cell);
}

interface Reader {
  /** Undefined when the cell will not do. */
  read(cell: string): string | number | boolean | undefined;
  /** Follows "must be". */
  readonly wanted: string;
}

function whole(value: number | undefined, lowest: number, highest: number): number | undefined {
  const fits = value !== undefined && Number.isInteger(value);
  return fits && value >= lowest && value <= highest ? Math.abs(value) : undefined;
}

function atMost(longest: number, text: string): string | undefined {
  return text.length <= longest ? text : undefined;
}

const STAT: Reader = {
  read: (cell) => whole(numberIn(cell), 0, HIGHEST_STAT),
  wanted: `a whole number from 0 to ${HIGHEST_STAT}`,
};

const RANK: Reader = {
  read: (cell) => whole(rankIn(cell), 1, HIGHEST_RANK),
  wanted: `a whole number from 1 to ${HIGHEST_RANK}, or A`,
};

const YES_OR_NO: Reader = { read: yesOrNo, wanted: 'yes or no' };

export const READERS: Readonly<Record<Field, Reader>> = {
  name: {
    read: (cell) => atMost(LONGEST_TOY_NAME, tidyName(cell)),
    wanted: `at most ${LONGEST_TOY_NAME} letters`,
  },
  element: {
    read(cell) {
      if (numberIn(cell) !== undefined || cell.startsWith('#')) return undefined;
      return knownElement(cell) ?? atMost(LONGEST_ELEMENT, tidyName(cell).toLowerCase());
    },
    wanted: `a word of at most ${LONGEST_ELEMENT} letters`,
  },
  kind: { read: kindIn, wanted: listed(TOY_KINDS, 'or') },
  attack: STAT,
  defence: STAT,
  agility: STAT,
  luck: STAT,
  top: RANK,
  right: RANK,
  bottom: RANK,
  left: RANK,
  weapon: { read: knownWeapon, wanted: listed(WEAPONS, 'or') },
  effect: { read: knownEffect, wanted: listed(ITEM_EFFECTS, 'or') },
  icon: {
    read: (cell) => (/^[a-z0-9-]{1,64}$/.test(cell) ? cell : undefined),
    wanted: 'the name of an icon, such as barn-owl',
  },
  madeUp: YES_OR_NO,
  owned: YES_OR_NO,
};

/** "attack must be a whole number from 0 to 999, not "lots"". */
export function complaintAbout(field: Field, cell: string): string {
  const formula = cell.startsWith('=') ? ' (a formula with no saved result)' : '';
  return `${field} must be ${READERS[field].wanted}, not ${quote(cell)}${formula}`;
}
