import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const classic: Chapter = {
  title: { en: 'Classic magic', fr: 'La magie classique' },
  rules: [
    {
      id: 'W11',
      title: { en: 'The Magic-User', fr: 'Le Magicien' },
      paragraphs: [
        source({
          en: 'There are two systems of magic, and this one is {magic, select, classic {in play} other {not in play unless you choose it}}. A Magic-User declares a spell before it rolls to activate, and its successes are the spell’s power. On {burnOutFailures} failures it loses its magic for the battle. Power 1, 2 and 3 use the Short, Medium and Long sticks.',
          fr: 'Il existe deux systèmes de magie, et celui-ci {magic, select, classic {est en vigueur} other {ne sert que si vous le choisissez}}. Un Magicien annonce son sort avant son jet d’activation, et ses réussites en font la puissance. Sur {burnOutFailures} échecs, il perd sa magie pour la bataille. Les puissances 1, 2 et 3 utilisent la Courte, la Moyenne et la Longue.',
        }),
        source({
          en: 'Its attack spell is a shot with Combat equal to the power. Range penalties are halved, and the Undead have no protection from it. Against Transfix, the target rolls as many Quality dice as the power, and is held on any failure. A transfixed figure cannot act, strike back or hold an enemy in melee, and dies if it is beaten or made to flee.',
          fr: 'Son sort d’attaque est un tir dont le Combat est égal à la puissance. Les malus de portée sont divisés par deux, et les morts-vivants n’en sont pas protégés. Contre la Paralysie, la cible lance autant de dés de Qualité que la puissance, et reste figée au moindre échec. Une figurine paralysée ne peut ni agir, ni riposter, ni retenir un ennemi en mêlée, et meurt si elle est battue ou contrainte de fuir.',
        }),
        ours({
          en: '{classicSecondRoll, select, true {After its activation, a classic caster rolls again for a buff or a summoning, as in W16.} other {The activation is a classic caster’s only roll: it makes no other for a buff or a summoning.}} A spell with no power, or with nothing in reach, is wasted.',
          fr: '{classicSecondRoll, select, true {Après son activation, un lanceur classique fait un second jet pour un renforcement ou une invocation, comme en W16.} other {L’activation est le seul jet d’un lanceur classique : il n’en fait pas d’autre pour un renforcement ou une invocation.}} Un sort sans puissance, ou sans rien à portée, est perdu.',
        }),
      ],
    },
    {
      id: 'W12',
      title: { en: 'Three other casters', fr: 'Trois autres lanceurs' },
      paragraphs: [
        source({
          en: 'The Necromancer summons the Undead and is a Leader to them. The Artificer heals, leads and transfixes Artificial figures, and no others. Neither has an attack spell. No figure has two caster rules.',
          fr: 'Le Nécromancien invoque des morts-vivants et leur sert de Chef. L’Artificier soigne, commande et paralyse les créatures artificielles, et elles seules. Aucun des deux n’a de sort d’attaque. Nulle figurine ne cumule deux règles de lanceur.',
        }),
        source({
          en: 'The Sorcerer has a draining attack, which carries one length of its stick with Combat one more than the power. It also has a curse, once a target, resisted with a Quality die for each point of power: exactly one failure makes the target Slow, two cost it a point of Combat, and three a point of Quality, for good. It may buy bonuses to its activation, and its band pays for them in morale tests.',
          fr: 'Le Sorcier a une attaque qui draine, portant à une longueur de réglette, avec un Combat supérieur de 1 à la puissance. Il a aussi une malédiction, une fois par cible, à laquelle on résiste avec un dé de Qualité par point de puissance : un échec exactement rend la cible Lente, deux lui coûtent un point de Combat, trois un point de Qualité, pour de bon. Il peut acheter des bonus d’activation, que sa bande paie en tests de moral.',
        }),
      ],
    },
  ],
};
