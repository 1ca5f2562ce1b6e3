import { ours, source, type Chapter } from '../../../contract/rulebook.ts';
import { stickNamed } from '../settings/reaches.ts';

const PUSH = stickNamed('pushStick');

export const reloaded: Chapter = {
  title: { en: 'Reloaded magic', fr: 'La magie revisitée' },
  rules: [
    {
      id: 'W13',
      title: { en: 'Levels', fr: 'Les niveaux' },
      paragraphs: [
        source({
          en: 'In this system, which is {magic, select, reloaded {in play} other {not in play unless you choose it}}, a caster is Low, Medium or High: level 1, 2 or 3. It declares nothing before rolling, and never burns out.',
          fr: 'Dans ce système, qui {magic, select, reloaded {est en vigueur} other {ne sert que si vous le choisissez}}, un lanceur est de niveau 1, 2 ou 3. Il n’annonce rien avant son jet, et ne s’épuise jamais.',
        }),
        ours({
          en: '{personalityLevel, plural, =4 {No caster is a personality for its level.} other {A caster of level # or more is a personality.}}',
          fr: '{personalityLevel, plural, =4 {Aucun lanceur n’est une personnalité du fait de son niveau.} other {Un lanceur de niveau # ou plus est une personnalité.}}',
        }),
      ],
    },
    {
      id: 'W14',
      title: { en: 'Power', fr: 'La puissance' },
      paragraphs: [
        source({
          en: 'A caster casts at most one spell an activation. Its power is the number of actions and reserve dice spent on it, up to the caster’s level. Power 1, 2 or 3 reaches Short, Medium or Long, takes up to as many targets, and is resisted with as many dice.',
          fr: 'Un lanceur jette au plus un sort par activation. Sa puissance est le nombre d’actions et de dés de réserve qu’il y consacre, dans la limite de son niveau. Une puissance de 1, 2 ou 3 porte à une Courte, une Moyenne ou une Longue, atteint au plus autant de cibles, et fait lancer autant de dés de résistance.',
        }),
      ],
    },
    {
      id: 'W15',
      title: { en: 'The reserve', fr: 'La réserve' },
      paragraphs: [
        source({
          en: 'At the end of its activation, a caster banks its unspent actions as power dice, and keeps them until it spends them. It holds {reservePerLevel} for each of its levels at most.',
          fr: 'À la fin de son activation, un lanceur met en réserve ses actions inutilisées, sous forme de dés de puissance qu’il garde jusqu’à leur emploi. Il en garde au plus {reservePerLevel} par niveau.',
        }),
        ours({
          en: 'The reserve starts {startingReserve, plural, =0 {empty} other {with up to #}}, and pays only for spells. It is spent before actions, since spare actions refill it.',
          fr: 'La réserve {startingReserve, plural, =0 {est vide au départ} other {en contient jusqu’à # au départ}}, et ne paie que des sorts. On la dépense avant les actions, puisque celles qui restent la regarnissent.',
        }),
      ],
    },
    {
      id: 'W16',
      title: { en: 'The four types of spell', fr: 'Les quatre types de sort' },
      paragraphs: [
        source({
          en: 'An attack is resolved as the attack spell of classic magic. Against a debuff, the target rolls as many Quality dice as the power, and suffers on any failure.',
          fr: 'Une attaque se résout comme le sort d’attaque de la magie classique. Contre un affaiblissement, la cible lance autant de dés de Qualité que la puissance, et le subit au moindre échec.',
        }),
        source({
          en: 'For a buff, the caster rolls a Quality die for each target, and each failure drops one of them. A control spell changes allegiance, position, terrain or weather, or summons: the caster rolls as many Quality dice as the power, and any failure spoils it.',
          fr: 'Pour un renforcement, le lanceur jette un dé de Qualité par cible, et chaque échec en retire une. Un sort de contrôle change l’allégeance, la position, le terrain ou la météo, ou bien invoque : le lanceur jette autant de dés de Qualité que la puissance, et le moindre échec le gâche.',
        }),
        ours({
          en: `{spellsNeedSight, select, true {A target} other {Only the target of an attack}} must be in sight. An attack has one target, and carries as many lengths of its stick as any shot. A second casting renews a spell that runs out, and adds to one that is permanent. {charmPersonalities, select, true {A spell may turn even} other {No spell turns}} a personality against its band. A spell that hurls an enemy back sends it one ${PUSH.en} away.`,
          fr: `{spellsNeedSight, select, true {La cible} other {Seule la cible d’une attaque}} doit être en vue. Une attaque n’a qu’une cible, et porte à autant de longueurs de réglette qu’un tir. Relancer un sort temporaire le prolonge\u00a0; un sort définitif se cumule. {charmPersonalities, select, true {Un sort peut retourner même} other {Aucun sort ne retourne}} une personnalité contre sa bande. Un sort qui repousse un ennemi l’éloigne d’une ${PUSH.fr}.`,
        }),
      ],
    },
    {
      id: 'W17',
      title: { en: 'Learning spells', fr: 'L’apprentissage des sorts' },
      paragraphs: [
        source({
          en: 'Before deployment, each caster picks a list of six spells, and rolls two dice for the two that it knows. On a double it picks the second freely. It may swap one of them for the first of the list. The players take turns, starting with the winner of the initiative.',
          fr: 'Avant le déploiement, chaque lanceur choisit une liste de six sorts, et lance deux dés pour savoir lesquels il connaît. Sur un double, il choisit le second. Il peut échanger l’un des deux contre le premier de la liste. Les joueurs alternent, en commençant par celui qui a l’initiative.',
        }),
        ours({
          en: '{settledSpells, select, true {A band may settle a caster’s list, or its spells, in advance.} other {Every caster picks and rolls, whatever its band has settled in advance.}}',
          fr: '{settledSpells, select, true {Une bande peut fixer d’avance la liste d’un lanceur, ou ses sorts.} other {Chaque lanceur choisit et lance les dés, quoi que sa bande ait fixé d’avance.}}',
        }),
      ],
    },
  ],
};
