import type { PlaytestResults } from 'sandtable';

/** One clause of “a good game”, judged. */
export interface Verdict {
  clause: string;
  found: string;
  met: boolean;
}

const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;

export function faultless({ faults, battles, firstFaults: [first] }: PlaytestResults): Verdict {
  const found = first ? `${faults}; battle ${first.battle}: ${first.cause}` : '0';
  return { clause: `no fault in ${battles} battles`, found, met: faults === 0 };
}

export function worthPlaying({ battles, draws, sides, measures }: PlaytestResults): Verdict[] {
  const rates = sides.map(({ wins }) => wins / battles);
  const bloody = (measures.find(({ name }) => name === 'unitsLost')?.battles ?? 0) / battles;
  return [
    { clause: 'draws under 15%', found: percent(draws / battles), met: draws / battles < 0.15 },
    {
      clause: 'each side wins at least 30%',
      found: rates.map(percent).join(', '),
      met: Math.min(...rates) >= 0.3,
    },
    { clause: 'a unit is lost in at least 90%', found: percent(bloody), met: bloody >= 0.9 },
  ];
}

export function even({ battles, sides }: PlaytestResults): Verdict {
  const wins = sides.map((side) => side.wins);
  const apart = (Math.max(...wins) - Math.min(...wins)) / battles;
  const found = wins.map((won) => percent(won / battles)).join(', ');
  return { clause: 'the sides within 5 points', found, met: apart <= 0.05 };
}

export function beatsRandom({ battles, bots: [captain] }: PlaytestResults): Verdict {
  const rate = captain!.wins / battles;
  return { clause: 'captain wins 90% against random', found: percent(rate), met: rate >= 0.9 };
}

export function beatsBrute({ bots: [captain, brute] }: PlaytestResults): Verdict {
  const rate = captain!.wins / (captain!.wins + brute!.wins);
  return { clause: 'captain wins 65% of decided against brute', found: percent(rate), met: rate >= 0.65 };
}

export function everyAbilityUsed({ abilities = [] }: PlaytestResults): Verdict {
  const idle = abilities.filter(({ battles }) => battles === 0).map(({ id }) => id);
  const found = idle.length === 0 ? `all ${abilities.length}` : `never: ${idle.join(', ')}`;
  return { clause: 'every ability comes into play', found, met: idle.length === 0 };
}
