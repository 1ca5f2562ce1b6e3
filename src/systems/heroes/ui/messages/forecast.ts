import type { Messages } from '../../../../text/words.ts';

export const forecastMessages = {
  'forecast.title': { en: 'Before the evening', fr: 'Avant la soirée' },
  'forecast.lead': {
    en: 'Bots fight it thousands of times, to tell you who wins, how long it takes and who falls.',
    fr: 'Des automates la livrent des milliers de fois pour vous dire qui gagne, en combien de temps, et qui tombe.',
  },
  'forecast.success': {
    en: 'The party succeeds at {chance, number, percent} of its opportunities',
    fr: 'Le groupe réussit {chance, number, percent} de ses opportunités',
  },
  'forecast.run': { en: 'Forecast this battle', fr: 'Simuler cette bataille' },
  'forecast.stop': { en: 'Stop', fr: 'Arrêter' },
  'forecast.stale': {
    en: 'This is the battle as it was before your last change.',
    fr: 'Ces chiffres datent d’avant votre dernière modification.',
  },
  'forecast.chance': { en: '{chance, number, percent}', fr: '{chance, number, percent}' },
  'forecast.victory': { en: 'that the party’s side wins', fr: 'de chances que le camp du groupe l’emporte' },
  'forecast.length': {
    en: 'It lasts {mean, number, ::.0} turns on average, and four times in five from {shortest} to {longest}. Expect {offered, number, ::.0} opportunities to play.',
    fr: 'Elle dure {mean, number, ::.0} tours en moyenne, et quatre fois sur cinq de {shortest} à {longest}. Opportunités à jouer : {offered, number, ::.0} en moyenne.',
  },
  'forecast.falls': { en: 'Chance of going down', fr: 'Risque de finir à terre' },
  'forecast.opportunities': {
    en: 'Victory, by how the opportunities go',
    fr: 'Victoire, selon les opportunités',
  },
  'forecast.basis': {
    en: 'From {battles, number} bot battles, good to ±{margin, number, ::.0} points; {draw, number, percent} have no victor (hatched). The bots send the badly hurt to the rear, and carry the fallen.',
    fr: 'D’après {battles, number} batailles d’automates, à ±{margin, number, ::.0} points ; {draw, number, percent} sont sans vainqueur (hachures). Les automates envoient les grands blessés à l’arrière et portent ceux qui tombent.',
  },
} satisfies Messages;
