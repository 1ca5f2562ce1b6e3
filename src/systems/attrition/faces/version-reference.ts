import type { SummaryLine } from '../../../contract/summary.ts';
import type { Content } from '../pack/content.ts';

const HEADING: SummaryLine = { heading: { en: 'In this version', fr: 'Dans cette version' } };

const WHEELS: SummaryLine = {
  rule: 'A30',
  lead: { en: 'Wheels', fr: 'Conversions' },
  text: {
    en: 'A move is a wheel, measured at the outer corner, then straight ahead within {drift}″; or an about-turn; or {sidestep}″ any way without turning.',
    fr: 'Un déplacement est une conversion, mesurée au coin extérieur, puis une ligne droite à {drift}″ près ; ou un demi-tour ; ou {sidestep}″ en tout sens sans tourner.',
  },
};

const FLANKS: SummaryLine = {
  rule: 'A30',
  lead: { en: 'Guarded flanks', fr: 'Flancs gardés' },
  text: {
    en: 'A friend in line (within {lineAngle}°), bad ground or the table’s edge within {neighbourGap}″ guards a flank. With both guarded, keep {guardedShields} out of the draw.',
    fr: 'Un ami aligné (à {lineAngle}° près), un mauvais terrain ou le bord de table à {neighbourGap}″ garde un flanc. Les deux gardés, écartez {guardedShields} du tirage.',
  },
};

const PASSING: SummaryLine = {
  rule: 'A30',
  lead: { en: 'Passing', fr: 'Passer une carte' },
  text: {
    en: 'Out of contact and in place of attacking, pass a card face up to a worn friend within {neighbourGap}″.',
    fr: 'Hors contact et au lieu d’attaquer, passez une carte, face visible, à un ami usé à {neighbourGap}″.',
  },
};

const FEATS: SummaryLine = {
  rule: 'A32',
  lead: { en: 'Feats', fr: 'Exploits' },
  text: {
    en: 'Within {featReach}″ of an obstacle, use a move. Risk a card and roll its morale icons: fail, and lose it and the activation. Or spend {featCards} for each hit needed.',
    fr: 'À {featReach}″ d’un obstacle, usez d’un déplacement. Risquez une carte et lancez ses icônes de moral : un échec coûte la carte et l’activation. Ou dépensez-en {featCards} par touche exigée.',
  },
};

const PRIZE: SummaryLine = {
  rule: 'A32',
  lead: { en: 'The prize', fr: 'Le butin' },
  text: {
    en: 'Take it within {prizeReach}″ if no guard is as near. Its bearer has {burden} less in moves, drops it on falling back, and wins within {objectiveRadius}″ of an exit by turn {turns}.',
    fr: 'Prenez-le à {prizeReach}″ si aucun garde n’est aussi près. Son porteur a {burden} de moins en déplacements, le lâche s’il recule, et gagne à {objectiveRadius}″ d’une sortie au tour {turns} au plus tard.',
  },
};

const TURNING: SummaryLine = {
  rule: 'A33',
  lead: { en: 'Turns and arcs', fr: 'Virages et arcs' },
  text: {
    en: 'With a turn on its gold card, a piece turns that far at most, then goes ahead within {drift}″; or {sidestep}″ any way without turning. Arcs are right angles from its centre.',
    fr: 'Si sa dorée donne un virage, une pièce tourne d’autant au plus, puis va droit à {drift}″ près ; ou fait {sidestep}″ en tout sens sans tourner. Les arcs sont des angles droits pris de son centre.',
  },
};

/** The reference sheet's lines for the rules of A30, A32 and A33 that a battle uses. */
export function versionLines({
  settings,
  profiles,
  barriers,
  scenario,
  guardsFlanks,
}: Content): SummaryLine[] {
  const lines = [
    settings.wheels && WHEELS,
    guardsFlanks && FLANKS,
    settings.passCards && PASSING,
    barriers.some(({ feat }) => feat) && FEATS,
    scenario.raiders !== undefined && PRIZE,
    profiles.some(({ gold }) => gold.turn !== undefined) && TURNING,
  ].filter((line) => line !== false);
  return lines.length > 0 ? [HEADING, ...lines] : [];
}
