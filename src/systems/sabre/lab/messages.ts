import type { Messages } from '../../../text/words.ts';

export const messages = {
  'measure.damage': { en: 'wounds', fr: 'blessures' },
  'measure.basesLost': { en: 'bases lost', fr: 'socles perdus' },
  'measure.bid': { en: 'points bid in a turn', fr: 'points misés par tour' },
  'measure.spent': { en: 'points spent on commands in a turn', fr: 'points dépensés en ordres par tour' },
  'measure.charges': { en: 'charges', fr: 'charges' },
  'measure.counterCharges': { en: 'counter-charges', fr: 'contre-charges' },
  'measure.fellShort': { en: 'charges that fell short', fr: 'charges trop courtes' },
  'measure.flights': { en: 'units put to flight', fr: 'unités mises en fuite' },
  'measure.meleesWon': { en: 'rounds of melee won', fr: 'rounds de mêlée gagnés' },
  'measure.edgeCancelled': {
    en: 'rounds not won by the smaller side, of those in which it dealt more wounds',
    fr: 'rounds non gagnés par le camp le moins nombreux, parmi ceux où il a infligé le plus de blessures',
  },
  'measure.arrivalTurn': {
    en: 'turn at whose end an awaited unit appears',
    fr: 'tour à la fin duquel apparaît une unité attendue',
  },
  'ending.points': { en: 'won on points', fr: 'victoire aux points' },
  'ending.level': { en: 'level on points', fr: 'égalité aux points' },
  'ending.broken': { en: 'a force breaks', fr: 'une force cède' },
} satisfies Messages;
