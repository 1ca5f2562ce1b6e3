/** What the captain sets store by, in the points that decide a battle. The values were tuned in play against itself. */
export const TEMPER = {
  /** What any charge gains beside its wounds: it pins its target, stops its fire and takes ground. */
  dash: 1,
  /** A charge without impetus is marked down by so many times what impetus would have added. */
  thrift: 1,
  /** What a gallop gains by being taken while it is there. */
  seize: 15,
  /** Keeping a Charge order in hand is worth something, as it can still counter-charge. */
  patience: 5,

  /** How often a charge of two moves strikes home, at a target that has yet to move. */
  catchesFoot: 0.85,
  catchesClose: 0.8,
  catchesOpen: 0.45,
  /** How often light horse that moves first is still there to be charged. */
  findsOpen: 0.45,
  /** How often shock horse that has another order is told to charge, in time to counter-charge. */
  countered: 0.5,

  /** Each centimetre nearer to its goal. */
  ground: 0.45,
  /** Next turn's charges: its own, the enemy's, and the share of each that counts if it needs two moves. */
  chance: 0.37,
  threat: 0.18,
  distant: 0.3,
  /** What a charge that could still be made on it this turn counts for, and each threat after the worst. */
  imminent: 1.4,
  others: 0.2,
  /** Each point of impetus that it is too near an enemy's front to use. */
  cramped: 8,
  /** An objective, before the last turn. */
  early: 0.05,
  /** The enemy's shooting. */
  exposure: 0.75,

  /** A Move order, for horse, and more if it is badly placed or lives by its speed. */
  freedom: 0.5,
  wrongWay: 1.5,
  skirmishing: 0.5,
  /** What a point of a charge or a counter-charge counts for, against the other orders. */
  charge: 1.7,
  counter: 1.4,
  /** Reorganising: an end to disorder, and the share of the wounds that it may remove. */
  steadiness: 9,
  mending: 0.8,
  rally: 0.55,

  /** With less than this at stake, it would rather see the enemy move first. */
  leading: 48,
};
