import { ours, source, type Chapter } from '../../../contract/rulebook.ts';

export const second: Chapter = {
  title: { en: 'Edition 2, and alert', fr: 'L’édition 2, et l’alerte' },
  rules: [
    {
      id: 'F5',
      title: { en: 'Sixes as fives', fr: 'Les 6 valent 5' },
      paragraphs: [
        source({
          en: 'An uncontrolled figure counts each six that it rolls as a five.',
          fr: 'Une figurine incontrôlée compte chacun de ses 6 comme un 5.',
        }),
      ],
    },
    {
      id: 'F6',
      title: { en: 'Reserves', fr: 'La réserve' },
      paragraphs: [
        source({
          en: 'A figure may reserve a weapon, which ends its activation. It can then use that weapon to answer a unit that charges or shoots at its own.',
          fr: 'Une figurine peut mettre une arme en réserve, ce qui termine son activation. Elle peut ensuite s’en servir contre une unité qui charge la sienne ou lui tire dessus.',
        }),
        ours({
          en: 'It reserves its unused ranged weapons and power, or else its melee weapon. It answers before the enemy moves, or if it cannot, after the move and before the attack. A reserve lasts until {reservesLast, select, true {its unit is next activated} other {the end of the turn}}.',
          fr: 'Elle réserve ses armes de tir et son pouvoir inutilisés, ou à défaut son arme de mêlée. Elle répond avant le mouvement de l’ennemi ou, si elle ne le peut pas, après ce mouvement et avant l’attaque. Une réserve dure jusqu’à {reservesLast, select, true {la prochaine activation de son unité} other {la fin du tour}}.',
        }),
      ],
    },
    {
      id: 'F7',
      title: { en: 'Going on alert', fr: 'La mise en alerte' },
      paragraphs: [
        source({
          en: '{alert, select, true {} other {This rule is switched off. }}A figure may go on alert if it is controlled, a leader or independent, has a ranged attack or a power that it has not used, and is neither Stupid nor Slow. That reserves the attack or the power, and ends its activation.',
          fr: '{alert, select, true {} other {Cette règle est désactivée. }}Une figurine peut se mettre en alerte si elle est contrôlée, meneuse ou indépendante, s’il lui reste une attaque à distance ou un pouvoir, et si elle n’est ni Stupide ni Lente. Elle réserve alors cette attaque ou ce pouvoir, et son activation prend fin.',
        }),
      ],
    },
    {
      id: 'F8',
      title: { en: 'Barrage and covering fire', fr: 'Tir de barrage et tir de couverture' },
      paragraphs: [
        source({
          en: 'A figure on alert may also react when a friendly unit is attacked, which is a barrage, or attacks, which is covering fire. It acts before that attack, and before the move into it.',
          fr: 'Une figurine en alerte peut aussi réagir quand une unité alliée est attaquée, par un tir de barrage, ou quand elle attaque, par un tir de couverture. Elle agit avant cette attaque, et avant le mouvement qui y mène.',
        }),
        source({
          en: 'First it, or its leader, tests Mental against {alertTest}. A Commander-in-Chief, a Chain of Command or a Telepathic Link helps. If the test fails the alert is lost, but the reserved attack is kept. An uncontrolled figure reacts only to defend itself or its unit.',
          fr: 'Elle ou son meneur teste d’abord son Mental contre {alertTest}. Un Commandant en chef, une Chaîne de commandement ou un Lien télépathique y aide. En cas d’échec, l’alerte est perdue, mais l’attaque reste en réserve. Une figurine incontrôlée ne réagit que pour se défendre ou défendre son unité.',
        }),
        ours({
          en: 'A roll of exactly {alertTest} passes, and a unit needs no test to answer for itself. A force may have one Commander-in-Chief, whose Mental serves units within {commandRadius}″, and those with a Chain of Command anywhere. After powers, covering fire is resolved {coverFirst, select, true {before} other {after}} the enemy’s reactions.',
          fr: 'Un jet d’exactement {alertTest} réussit, et une unité se défend elle-même sans test. Une force peut avoir un Commandant en chef, dont le Mental sert aux unités à {commandRadius}″ ou moins, et partout à celles qui ont une Chaîne de commandement. Après les pouvoirs, le tir de couverture se résout {coverFirst, select, true {avant} other {après}} les réactions ennemies.',
        }),
      ],
    },
    {
      id: 'F9',
      title: { en: 'Support from alert', fr: 'Soutenir en alerte' },
      paragraphs: [
        source({
          en: 'A figure on alert may use its reserved weapon to support its own unit’s attack. That ends its alert, unless it has another weapon in reserve, is an Ambush Expert, and did not move in its last activation.',
          fr: 'Une figurine en alerte peut soutenir l’attaque de son unité avec son arme en réserve. Son alerte prend alors fin, sauf si elle a une autre arme en réserve, possède la Science de l’embuscade, et n’a pas bougé lors de sa dernière activation.',
        }),
      ],
    },
  ],
};
