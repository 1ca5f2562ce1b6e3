import { JACK, JOKER, rankOf, suitOf, type PlayingCard, type Suit } from '../../dice/playing-cards.ts';
import type { Language } from '../../text/language.ts';
import { textsFrom } from '../../text/words.ts';
import { DYES, fill, GILT, INK, inked, stroke, transformed } from '../art/pigments.ts';
import { draw, type Drawing } from '../drawing.ts';
import type { CardFace } from '../presenter.ts';

const wording = textsFrom({
  card: {
    en: 'the {rank, plural, =1 {ace} =11 {jack} =12 {queen} =13 {king} other {#}} of {suit, select, hearts {hearts} spades {spades} diamonds {diamonds} other {clubs}}',
    fr: '{rank, plural, =1 {l’as} =11 {le valet} =12 {la dame} =13 {le roi} other {le #}} de {suit, select, hearts {cœur} spades {pique} diamonds {carreau} other {trèfle}}',
  },
  index: {
    en: '{rank, plural, =1 {A} =11 {J} =12 {Q} =13 {K} other {#}}',
    fr: '{rank, plural, =11 {V} =12 {D} =13 {R} other {#}}',
  },
  joker: { en: 'a joker', fr: 'un joker' },
  back: { en: 'a card, face down', fr: 'une carte cachée' },
});

/** About the origin, and a hundred across. They are drawn, since the printed font has no suits. */
const PIPS: Readonly<Record<Suit, string>> = {
  hearts: 'M0 48C-20 22 -50 4 -50 -22C-50 -54 -8 -58 0 -24C8 -58 50 -54 50 -22C50 4 20 22 0 48Z',
  spades:
    'M0 -52C20 -26 48 -12 48 12C48 38 14 42 5 20Q7 42 20 52H-20Q-7 42 -5 20C-14 42 -48 38 -48 12C-48 -12 -20 -26 0 -52Z',
  diamonds: 'M0 -54Q18 -22 42 0Q18 22 0 54Q-18 22 -42 0Q-18 -22 0 -54Z',
  clubs: 'M-14 -8A24 24 0 1 1 14 -8A24 24 0 1 1 5 22Q7 42 20 52H-20Q-7 42 -5 22A24 24 0 1 1 -14 -8Z',
};
const CROWN = 'M-50 30L-62 -34L-26 -4L0 -48L26 -4L62 -34L50 30Z';
const OUTLINE = 'M40 6H400Q434 6 434 40V640Q434 674 400 674H40Q6 674 6 640V40Q6 6 40 6Z';
const BORDER = 'M34 34H406V646H34Z';

/** As it reads inside a sentence: "the jack of spades". */
export function playingCardName(card: PlayingCard, language: Language): string {
  return (card === JOKER ? wording('joker') : wording('card', { rank: rankOf(card), suit: suitOf(card) }))[
    language
  ];
}

function faceOf(said: string, ground: string, ...drawings: Drawing[]): CardFace {
  const name = said.charAt(0).toUpperCase() + said.slice(1);
  const drawing = draw(
    'svg',
    { viewBox: '0 0 440 680', 'stroke-linejoin': 'round' },
    inked(OUTLINE, ground, 10),
    ...drawings,
  );
  return { name, description: name, drawing };
}

/** One large index over one large pip, so that it reads at the size of a thumbnail. */
export function playingCardFace(card: PlayingCard, language: Language): CardFace {
  const name = playingCardName(card, language);
  if (card === JOKER)
    return faceOf(name, '#fffaf0', transformed('translate(220 350) scale(2.8)', inked(CROWN, DYES.green, 4)));
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const colour = suit === 'hearts' || suit === 'diamonds' ? DYES.red : INK;
  const lettering = {
    'font-family': "'Alegreya Sans', sans-serif",
    'font-weight': 700,
    'font-size': 350,
    'text-anchor': 'middle',
    'font-variant': 'lining-nums',
  };
  return faceOf(
    name,
    rank >= JACK ? '#fbebb9' : '#fffaf0',
    ...(rank >= JACK ? [stroke(BORDER, GILT, 16)] : []),
    draw('text', { x: 220, y: 300, fill: colour, ...lettering }, wording('index', { rank })[language]),
    transformed('translate(220 490) scale(2.5)', fill(PIPS[suit], colour)),
  );
}

export function playingCardBack(language: Language): CardFace {
  const lozenges = 'M220 90L370 340L220 590L70 340ZM220 200L304 340L220 480L136 340Z';
  return faceOf(wording('back')[language], DYES.blue, stroke(BORDER + lozenges, GILT, 14));
}
