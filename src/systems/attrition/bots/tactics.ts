/** The captain's judgement, in one currency: a hit that a unit can expect to roll is worth 1. Tuned by self-play. */
export const TACTICS = {
  /** What a unit is worth for being on the table, and for each card, morale icon and ability. */
  unit: 1.5,
  card: 0.35,
  moraleIcon: 0.16,
  ability: 0.5,
  /** A shooting hit, beside a melee hit. */
  shooting: 1,
  /** What a rout costs the neighbours, and the rout that breaks the army. */
  panic: 3,
  breaking: 30,

  /** How much of an enemy's best attack to fear, if it has yet to act this turn and if it has not. */
  fearReady: 1.1,
  fearDone: 0.35,
  /** How much the lesser threats add to the worst. */
  otherThreats: 0.4,
  /** How much of next turn's best attack to count on. */
  hope: 0.12,
  /** The pull toward the enemy, for each turn's march. */
  pull: 0.55,

  /** A point of score at the end, and a command card drawn. */
  point: 4,
  commandCard: 0.8,

  /** How likely a reserved attack is to be called on, if its target has acted and if it has not. */
  reserveSafe: 0.6,
  reserveRisky: 0.4,
  /** The share of an attack's worth that comes from making it before the enemy acts. */
  tempo: 0.07,
  /** What it adds to the worth of a card before paying it for momentum: any card absorbs hits. */
  sparingCards: 0.6,
  /** How much a threatened unit is hurried to act. */
  hurry: 0.4,

  /** The share of the turn's best attack that winning the bid secures. */
  firstBlow: 0.15,
  /** With at least this many command cards, it keeps one back for the bid. */
  cardsBeforeBidding: 2,
  /** Who gets command cards: troops with no missile weapon, the strong, and not those with many greens already. */
  fighters: 0.3,
  strongFirst: 0.03,
  freshLast: 0.12,
};
