/** The captain's judgement, in one currency: a hit that a unit can expect to roll is worth 1. Tuned by self-play. */
export const TACTICS = {
  /** What a unit is worth for being on the table, and for each card, morale icon and ability. */
  unit: 0.9,
  card: 0.6,
  moraleIcon: 0.13,
  ability: 0.5,
  /** A shooting hit, beside a melee hit. */
  shooting: 0.7,
  /** What a rout costs the neighbours, and the rout that breaks the army. */
  panic: 3.5,
  breaking: 60,

  /** How much of an enemy's best attack to fear, if it has yet to act this turn and if it has not. */
  fearReady: 0.62,
  fearDone: 0.06,
  /** How much the lesser threats add to the worst. */
  otherThreats: 0.55,
  /** What it is worth to end behind the front of an enemy within reach, ready for a flank attack. */
  outflanking: 0.3,
  /** The pull toward the enemy, for each turn's march. */
  pull: 0.45,

  /** A point of score at the end, and a command card drawn. */
  point: 2.6,
  commandCard: 0.35,

  /** In a great battle, a unit looking for a place to stand heeds only so many, the nearest. */
  enemiesHeeded: 12,
  objectivesHeeded: 5,

  /** Of a unit's attacks, the best by a first estimate is worked out in full, unless it is put under this. */
  hopeless: -1,
  /** How likely a reserved attack is to be called on, if its target has acted and if it has not. */
  reserveSafe: 0.5,
  reserveRisky: 0.38,
  /** How much more pressing an attack is if its target has yet to act, and if it is a shot, which a charge would prevent. */
  forestalling: 1.3,
  shootingFirst: 2.2,
  /** How much it prefers to act first with the units furthest from the enemy. */
  hindmost: 0.5,
  /** The share of an attack's worth that comes from making it before the enemy acts. */
  tempo: 0.06,
  /** The share of the gain from momentum's hits that a unit with no shot counts on: it must then fight without the cards paid. */
  impetus: 0.25,
  /** What it adds to the worth of a card before paying it for momentum: any card absorbs hits. */
  sparingCards: 0.6,

  /** The share of the turn's best attack that winning the bid secures. */
  firstBlow: 0.08,
  /** With at least this many command cards, it keeps one back for the bid. */
  cardsBeforeBidding: 3,
  /** Who gets command cards: troops with no missile weapon, the strong, and not those with many greens already. */
  fighters: 0.4,
  strongFirst: 0.02,
  freshLast: 0.07,
  /** What each step from green to red adds to the worth of keeping a card. */
  stayingPower: 0.6,

  /** What it asks of a forced march (A25) and of sure hits (A26), as a multiple of the card's worth. */
  marchPrice: 1.5,
  sureHitPrice: 0.8,
  /** What it is worth that a card should be hidden from the enemy, or found out (A27, A28). */
  secret: 0.1,
  /** What a stratagem must gain not to be kept for a better moment. */
  stratagem: 0.5,
  /** A stratagem or a spell worth more than this is used before moving. */
  powerAtOnce: 0.5,
  /** The share that counts of an attack that cannot come before the next turn. */
  laterAttack: 0.2,
  /** How much it prefers to lend to the friend nearest the enemy, and to activate a mage early (A31). */
  spellInFront: 0.3,
  mageFirst: 9,
};
