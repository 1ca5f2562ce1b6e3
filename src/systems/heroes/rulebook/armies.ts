import { ours, published, type Chapter, type RuleParagraph } from '../../../contract/rulebook.ts';
import { inEveryLanguage, type Text } from '../../../text/language.ts';
import { lossesOf } from '../losses.ts';
import type { HeroesPack } from '../pack/schema.ts';
import { keysOf, ORDERS, type Order } from '../terms.ts';

const OPENING = {
  en: 'If the winner chose “{order}”:',
  fr: 'Si le vainqueur a choisi «\u00a0{order}\u00a0»\u00a0:',
};
const AGAINST = { en: 'against', fr: 'contre' };

type Table = Pick<HeroesPack, 'losses'>;

function rowOf(table: Table, winner: Order): Text {
  return inEveryLanguage((language) => {
    const name = (order: Order): string => ORDERS[order][language].toLowerCase();
    const cells = keysOf(ORDERS).map(
      (loser) => `${lossesOf(table, winner, loser).join('/')} ${AGAINST[language]} ${name(loser)}`,
    );
    return `${OPENING[language].replace('{order}', name(winner))} ${cells.join(', ')}.`;
  });
}

/** H2: a row that a pack has changed is no longer the published game's. */
function lossRows(table: Table): RuleParagraph[] {
  return keysOf(ORDERS).map((winner) => (table.losses[winner] ? ours : published)(rowOf(table, winner)));
}

export const armies = (table: Table): Chapter => ({
  title: { en: 'The armies', fr: 'Les armées' },
  rules: [
    {
      id: 'H1',
      title: { en: 'Orders', fr: 'Les ordres' },
      paragraphs: [
        published({
          en: 'A battle turn lasts about three hours. Each general chooses to charge, assault, hold, withdraw or flee, and both roll Art of War. The higher total puts that army in victory and the other in defeat, unless they stand off.',
          fr: 'Un tour de bataille dure environ trois heures. Chaque général choisit de charger, de donner l’assaut, de tenir, de se replier ou de fuir, puis tous deux lancent l’Art de la guerre. Le meilleur total met son armée en victoire et l’autre en défaite, sauf statu quo.',
        }),
        published({
          en: 'After {freshTurns} turns without rest, each further turn takes {tiredness} more from Art of War and Battle Sense. A tireless army is spared.',
          fr: 'Après {freshTurns} tours sans repos, chaque tour de plus retire encore {tiredness} à l’Art de la guerre et au Sens des batailles. Une armée infatigable y échappe.',
        }),
        ours({
          en: 'The characters {charactersTire, select, true {tire with their army} other {are spared too}}. The game master may give either order, or leave it to the computer, which plays each general by their temper.',
          fr: 'Les personnages {charactersTire, select, true {se fatiguent avec leur armée} other {sont épargnés eux aussi}}. Le MJ peut donner chaque ordre ou le laisser à l’ordinateur, qui joue chaque général selon son tempérament.',
        }),
      ],
    },
    {
      id: 'H2',
      title: { en: 'Losses', fr: 'Les pertes' },
      paragraphs: [
        published({
          en: 'The two orders say how many steps of size each army loses, the winner’s first. A stand-off costs nothing.',
          fr: 'Les deux ordres disent combien de crans de taille perd chaque armée, ceux du vainqueur en premier. Un statu quo ne coûte rien.',
        }),
        ...lossRows(table),
        ours({
          en: 'Losses are taken {lossesTaken, select, last {after the heroic phase, so the characters play out even an army’s last turn} other {as soon as the generals have rolled, and may end the battle there}}. A pack may change any of these numbers.',
          fr: 'Les pertes s’appliquent {lossesTaken, select, last {après la phase héroïque : les personnages jouent donc jusqu’au dernier tour d’une armée} other {dès le jet des généraux, et peuvent finir la bataille sur-le-champ}}. Un pack peut modifier chacun de ces nombres.',
        }),
      ],
    },
    {
      id: 'H3',
      title: { en: 'Tests, defeat and sieges', fr: 'Tests, défaite et sièges' },
      paragraphs: [
        ours({
          en: 'A test is {testDice}d{testSides}{skillAdds, select, points { plus the skill} other {, with one more die for each point of skill, keeping the best {testDice}}}. {explosions, plural, =0 {} other {A die that shows its highest face is rolled again and added, up to # times. }}It passes at the difficulty or over. Generals whose totals are within {standoff} stand off.',
          fr: 'Un test se fait avec {testDice}d{testSides}{skillAdds, select, points { plus la compétence} other {, un dé de plus par point de compétence, en gardant les {testDice} meilleurs}}. {explosions, plural, =0 {} other {Un dé qui fait son maximum est relancé et ajouté, jusqu’à # fois. }}Il réussit s’il atteint la difficulté. Deux généraux dont les totaux ne diffèrent pas de plus de {standoff} sont en statu quo.',
        }),
        ours({
          en: 'An army has a size in steps, a strategic difficulty ({difficulty} unless it is given one) and a morale: hardened, trained, uncertain, shaken or broken. Losing {shock} steps of size at once costs a step of morale.',
          fr: 'Une armée a une taille en crans, une difficulté stratégique ({difficulty} par défaut) et un moral : aguerri, entraîné, incertain, ébranlé ou brisé. Perdre {shock} crans de taille d’un coup coûte un cran de moral.',
        }),
        ours({
          en: 'It is beaten at size 0, when its morale is broken, or when it flees in a turn that it does not lose. If both are beaten at once, nobody wins. After turn {lastTurn}, the army that has kept the larger part of its size wins.',
          fr: 'Elle est battue à la taille 0, quand son moral est brisé, ou quand elle fuit lors d’un tour qu’elle ne perd pas. Si les deux le sont à la fois, nul ne gagne. Après le tour {lastTurn}, celle qui a gardé la plus grande part de sa taille l’emporte.',
        }),
        ours({
          en: 'If both generals offer a rest, nobody fights that turn, tiredness is cleared, and every character may act as in the rear guard. A general who offers one alone {loneRest, select, hold {holds} other {withdraws}}.',
          fr: 'Si les deux généraux proposent un repos, personne ne combat ce tour-là, la fatigue s’efface et chaque personnage agit comme à l’arrière-garde. Un général seul à le proposer {loneRest, select, hold {tient sa position} other {se replie}}.',
        }),
        ours({
          en: 'A character at 0 is down, and neither takes damage nor makes tests. In the heroic phase a friend in the melee may carry them to the rear guard, and {carryingCosts, select, true {then neither seeks nor joins} other {may still seek or join}} that turn’s opportunity.',
          fr: 'Un personnage à 0 est à terre : il ne subit plus de dégâts et ne fait plus de tests. À la phase héroïque, un ami dans la mêlée peut le porter à l’arrière-garde ; il {carryingCosts, select, true {renonce alors à chercher comme à} other {peut encore chercher ou}} rejoindre l’opportunité du tour.',
        }),
        ours({
          en: 'Walls add to their defender’s Art of War until they are breached, by {breachAfter} victorious charges or assaults or by an opportunity. Every {turnsADay} turns, an army that counts its supplies uses a day’s worth. With none left it loses {hungerSize} of size and {hungerMorale} of morale instead.',
          fr: 'Les murs s’ajoutent à l’Art de la guerre de leur défenseur jusqu’à la brèche, ouverte par {breachAfter} charges ou assauts victorieux, ou par une opportunité. Tous les {turnsADay} tours, une armée qui compte ses vivres en consomme un jour. Si elle n’en a plus, elle perd {hungerSize} en taille et {hungerMorale} en moral.',
        }),
      ],
    },
  ],
});
