import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError, type Problem } from '../../text/problem.ts';
import { seededRandom } from '../random.ts';
import { diceOdds, namesProcedure, rollDice } from './index.ts';

function problemOf(work: () => unknown): Problem | undefined {
  try {
    work();
  } catch (error) {
    if (error instanceof InputError) return error.problems[0];
    throw error;
  }
}

describe('an expression in plain words', () => {
  test.each([
    ['2d6', 'the total of 2 six-sided dice', 'le total de 2 dés à 6 faces'],
    ['d20+5', 'one twenty-sided die plus 5', 'un dé à 20 faces plus 5'],
    ['2*(d%-1)', '2 times (one 100-sided die minus 1)', '2 multiplié par (un dé à 100 faces moins 1)'],
    [
      '10d6cs>=5',
      'how many of 10 six-sided dice show 5 or more',
      'le nombre de dés donnant 5 ou plus parmi 10 dés à 6 faces',
    ],
    [
      '2d6<=8',
      '1 if the total of 2 six-sided dice is at most 8, otherwise 0',
      '1 si le total de 2 dés à 6 faces vaut au plus 8, sinon 0',
    ],
    [
      '5dFdl1dh2r-1',
      'the total of 5 Fudge dice (-1, 0 or 1), re-rolling once on -1, dropping the 2 highest and the lowest',
      'le total de 5 dés Fudge (-1, 0 ou 1), en relançant une fois sur -1, en écartant les 2 plus hauts et le plus bas',
    ],
    [
      'd6!!',
      'the total of one six-sided die, exploding on 6 as more on the same die (at most 12 extra rolls a die)',
      'le total d’un dé à 6 faces, avec explosion sur 6 cumulée sur le même dé (au plus 12 lancers de plus par dé)',
    ],
    [
      '(d3)d{0,1}',
      'the total of as many dice marked {0, 1} as (one three-sided die)',
      'le total d’autant de dés marqués {0, 1} que (un dé à 3 faces)',
    ],
  ])('%s', (text, en, fr) => {
    expect(diceOdds(text).meaning).toEqual({ en, fr });
  });
});

describe('warnings', () => {
  test.each([
    ['10d6>5', 'write 10d6cs>5, or 10d6cs>=5'],
    ['10D6r1 >= 4', 'write 10d6r1cs>=4.'],
    ['(d6)d6=6', 'write (d6)d6cs=6.'],
    ['2d6!>=9', 'No face of 2d6!>=9 explodes.'],
    ['2d6!=4', 'write <>4'],
    ['2d6 3', 'read as one number: 63'],
  ])('%s may not mean what was meant', (text, advice) => {
    expect(diceOdds(text).warnings.map(({ en }) => en)).toEqual([expect.stringContaining(advice)]);
  });

  test.each(['2d6<=8', 'd20>10', '(10d6)>5', '3k2>2k2', '10d6cs>=5>=3', '(2d6!)>=9', '2d6+1>5'])(
    '%s is plain',
    (text) => {
      expect(diceOdds(text).warnings).toEqual([]);
    },
  );
});

describe('refusals', () => {
  test.each([
    ['', 1, 'ends too soon'],
    ['2d6 + ', 6, 'ends too soon'],
    ['2d6 + x', 7, '“x” does not fit'],
    ['2d6+🎲', 5, '“🎲” does not fit'],
    ['2d', 3, 'the die’s faces'],
    ['2d6/2', 4, '“/” does not fit'],
    ['1.5d6', 2, '“.” does not fit'],
    ['(2d6', 5, '“)”'],
    ['2d6)', 4, '“)” does not fit'],
    ['4d6d1', 4, 'dl'],
    ['4k', 3, 'how many dice to keep'],
    ['d{}', 3, 'a face'],
    ['d{1;2}', 4, '“,” or “}”'],
    ['4d6r', 5, 'a face or a comparison'],
    ['2d6!>d6', 6, 'put the dice in brackets'],
    ['1<d6<5', 5, 'cannot be chained'],
    ['4d6kh3kl1', 7, 'already'],
    ['4d6r1rr2', 6, 'already'],
    ['d6!!!', 5, 'already'],
    ['d0', 2, 'from 1 to 1,000 faces'],
    ['d1001', 2, 'from 1 to 1,000 faces'],
    ['1001d6', 1, 'can have 1001'],
    ['999999d999999', 1, 'can have 999999'],
    ['1+(-3)d6', 3, 'can have -3'],
    ['d1!', 3, 'could never stop'],
    ['d6!!>0', 3, 'could never stop'],
    ['d2rr<3', 3, 'could never stop'],
    ['d2rr1!', 6, 'could never stop'],
    ['9'.repeat(30), 1, 'at most 1,000,000,000'],
    ['1000000000*1000000000', 11, 'too large'],
    ['1+'.repeat(500) + '1', 1001, '1,000 characters'],
    ['('.repeat(51) + '1' + ')'.repeat(51), 51, 'at most 50 deep'],
  ])('case %#, for odds and rolls alike', (text, column, cause) => {
    const problem = problemOf(() => diceOdds(text));
    expect(problem).toMatchObject({ place: { column }, message: { en: expect.stringContaining(cause) } });
    expect(problemOf(() => rollDice(text))).toEqual(problem);
  });

  test.each([
    '1000d1000',
    '1000d1000kh500',
    '1000d6!kh500',
    '(1000d2-1000)d1000!',
    'd1000*d1000*d1000',
    '900d6*900d6',
  ])('%s is too much work', (text) => {
    expect(() => diceOdds(text)).toThrow('too much work');
  });

  test('a rolled number of dice must always be a possible one', () => {
    expect(() => diceOdds('(d6-3)d6')).toThrow('can have -2');
    expect(() => diceOdds('(2d1000)d6')).toThrow('can have 2000');
  });

  test.each([-1, 1.5, 1001, NaN])('a depth of %d', (depth) => {
    expect(() => diceOdds('d6!', { depth })).toThrow('from 0 to 1,000');
  });
});

test('any text gives an answer, or an error that points into it', () => {
  const pieces =
    'd d6 d2 2d4 dF d% d{ } , 0 1 2 3 1000 + - * ( ) k kh kl dh dl r rr ro ! !! cs < > = >= İ'.split(' ');
  const almostDice = fc
    .array(fc.constantFrom(' ', ...pieces), { maxLength: 7 })
    .map((parts) => parts.join(''));
  const afterDice = almostDice.map((rest) => `3d6${rest}`);
  let answers = 0;
  const property = fc.property(fc.oneof(fc.string({ unit: 'binary' }), almostDice, afterDice), (text) => {
    for (const work of [diceOdds, rollDice]) {
      const problem = problemOf(() => work(text, { depth: 2, random: seededRandom(1) }));
      if (!problem) answers++;
      else
        expect(problem.place.column).toSatisfy((column: number) => column >= 1 && column <= text.length + 1);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
  expect(answers).toBeGreaterThan(300);
});

test('a procedure is told from dice by its name', () => {
  expect(['attrition.hits icons=1,2,3', 'd20modern.hit', 'volley'].filter(namesProcedure)).toHaveLength(3);
  expect(['d6', 'dFkh1', 'D%', '-d6', '1.5d6', 'x', ''].filter(namesProcedure)).toEqual([]);
});
