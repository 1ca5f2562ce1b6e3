import { column } from '../../../content/sheets/columns.ts';
import type { Data } from '../../../content/source.ts';
import type { ItemForm, Template } from '../../../contract/editing.ts';
import { newEntry } from '../../../contract/templates.ts';
import { inEveryLanguage, type Text } from '../../../text/language.ts';
import { describeEffects } from '../faces/describe.ts';
import { WORDS } from '../faces/messages.ts';
import { verbsWith } from '../magic/framework.ts';
import type { ConjuredKind, Kind, SpellType, Verb } from '../magic/spell.ts';
import type { WarbandPack } from './schema.ts';

const VERB_NAMES: Record<Verb, Text> = {
  strike: { en: 'Strikes', fr: 'Frappe' },
  quality: { en: 'Changes Quality', fr: 'Modifie la Qualité' },
  combat: { en: 'Changes Combat', fr: 'Modifie le Combat' },
  move: { en: 'Changes the move', fr: 'Modifie le déplacement' },
  give: { en: 'Gives special rules', fr: 'Donne des règles spéciales' },
  offer: { en: 'Gives one of some special rules', fr: 'Donne une règle spéciale au choix' },
  remove: { en: 'Takes special rules away', fr: 'Retire des règles spéciales' },
  transfix: { en: 'Transfixes', fr: 'Paralyse' },
  knockDown: { en: 'Knocks down', fr: 'Jette à terre' },
  poison: { en: 'Poisons', fr: 'Empoisonne' },
  cure: { en: 'Cures', fr: 'Guérit' },
  dispel: { en: 'Ends the enemy’s spells', fr: 'Dissipe les sorts ennemis' },
  summon: { en: 'Summons', fr: 'Invoque' },
  raise: { en: 'Raises the slain', fr: 'Relève les morts' },
  teleport: { en: 'Carries a friend elsewhere', fr: 'Transporte un allié' },
  push: { en: 'Hurls an enemy back', fr: 'Repousse un ennemi' },
  charm: { en: 'Charms an enemy', fr: 'Charme un ennemi' },
  terrain: { en: 'Conjures terrain', fr: 'Fait surgir un terrain' },
  weather: { en: 'Rolls new weather', fr: 'Relance la météo' },
};

const SUMMONED: Record<Kind, Text> = {
  living: { en: 'The living', fr: 'Vivants' },
  undead: { en: 'The Undead', fr: 'Morts-vivants' },
  artificial: { en: 'The Artificial', fr: 'Créatures artificielles' },
  animal: { en: 'Animals', fr: 'Animaux' },
};

const CONJURED: Record<ConjuredKind, Text> = {
  wood: { en: 'A wood', fr: 'Un bois' },
  scrub: { en: 'A thicket', fr: 'Un fourré' },
  rocks: { en: 'A field of rocks', fr: 'Un éboulis' },
  marsh: { en: 'A marsh', fr: 'Un marais' },
  river: { en: 'A flood', fr: 'Une crue' },
};

const only = (key: Parameters<typeof verbsWith>[0]): { field: string; is: string[] } => ({
  field: 'do',
  is: verbsWith(key),
});

/** W16, W21. */
export const spellEffects: ItemForm<WarbandPack> = {
  add: { en: 'Add an effect', fr: 'Ajouter un effet' },
  blank: () => ({ do: 'combat', by: 1 }),
  fields: [
    column.choice('do', { en: 'what it does', fr: 'ce qu’il fait' }, VERB_NAMES, { required: true }),
    column.whole('by', { en: 'better by', fr: 'améliore de' }, [-5, 5], { default: 0, only: only('by') }),
    column.references('rules', { en: 'special rules', fr: 'règles spéciales' }, 'abilities', 8, {
      only: only('rules'),
    }),
    column.choice('kind', { en: 'calls', fr: 'appelle' }, SUMMONED, { only: only('kind') }),
    column.reference('figure', { en: 'as', fr: 'sous la forme de' }, 'figures', { only: only('figure') }),
    column.choice('terrain', { en: 'terrain', fr: 'terrain' }, CONJURED, { only: only('terrain') }),
    {
      field: 'at',
      name: { en: 'at power (a debuff: on failures)', fr: 'à puissance (affaiblissement : sur échecs)' },
      kind: 'ticks',
      values: [1, 2, 3],
    },
  ],
};

/** As its card does, unless it names something that is not there. */
export function describeSpell(pack: WarbandPack, id: string): Text | undefined {
  const spell = pack.spells[id];
  const isSound = spell?.effects.every(
    ({ rules, figure }) =>
      rules.every((rule) => pack.abilities[rule]) && (figure === undefined || pack.figures[figure]),
  );
  if (!spell || !isSound) return undefined;
  return inEveryLanguage((language) => describeEffects(pack, spell, WORDS[language]).join(' '));
}

function spellOf(type: SpellType, effect: Data, label: Text): Template<WarbandPack> {
  return newEntry('spells', label, () => ({ type, effects: [effect] }));
}

export const spellTemplates: readonly Template<WarbandPack>[] = [
  spellOf('attack', { do: 'strike' }, { en: 'New attack', fr: 'Nouvelle attaque' }),
  spellOf('buff', { do: 'combat', by: 1 }, { en: 'New buff', fr: 'Nouveau renforcement' }),
  spellOf('debuff', { do: 'combat', by: -1 }, { en: 'New debuff', fr: 'Nouvel affaiblissement' }),
  spellOf('control', { do: 'push' }, { en: 'New control spell', fr: 'Nouveau sort de contrôle' }),
];
