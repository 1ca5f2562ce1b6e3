/** What a fit found: a weight for each column, and how far each pair of them may be out together. */
export interface Fit {
  weights: number[];
  covariance: number[][];
}

/** A pivot this small beside its column's own sum of squares means that the column repeats others. */
const SINGULAR = 1e-9;

/** By Gauss and Jordan, which needs no pivoting on a matrix of sums of squares. */
function inverse(matrix: readonly (readonly number[])[]): number[][] | undefined {
  const size = matrix.length;
  const rows = matrix.map((row, index) => [...row, ...row.map((_, column) => (column === index ? 1 : 0))]);
  for (const [index, pivotRow] of rows.entries()) {
    const pivot = pivotRow[index]!;
    if (pivot <= SINGULAR * matrix[index]![index]!) return undefined;
    for (let column = 0; column < 2 * size; column++) pivotRow[column]! /= pivot;
    for (const row of rows) {
      const times = row === pivotRow ? 0 : row[index]!;
      for (let column = 0; times !== 0 && column < 2 * size; column++)
        row[column]! -= times * pivotRow[column]!;
    }
  }
  return rows.map((row) => row.slice(size));
}

export function dot(one: readonly number[], other: readonly number[]): number {
  return one.reduce((sum, value, index) => sum + value * other[index]!, 0);
}

/** Least squares from running sums of whole numbers, so that any number of battles takes the same memory. */
export class Regression {
  private rows = 0;
  private outcomeSquares = 0;
  private readonly withOutcome: number[];
  private readonly products: number[][];

  constructor(columns: number) {
    this.withOutcome = Array<number>(columns).fill(0);
    this.products = this.withOutcome.map(() => [...this.withOutcome]);
  }

  /** The row holds only the columns that are not zero. */
  add(row: ReadonlyMap<number, number>, outcome: number): void {
    this.rows++;
    this.outcomeSquares += outcome * outcome;
    for (const [column, value] of row) {
      this.withOutcome[column]! += value * outcome;
      for (const [other, otherValue] of row) this.products[column]![other]! += value * otherValue;
    }
  }

  /** `undefined` until the rows tell the columns apart, with as many again to judge the error by. */
  fit(): Fit | undefined {
    const columns = this.withOutcome.length;
    const inverted = this.rows >= 2 * columns ? inverse(this.products) : undefined;
    if (!inverted) return undefined;
    const weights = inverted.map((row) => dot(row, this.withOutcome));
    const scatter = Math.max(0, this.outcomeSquares - dot(weights, this.withOutcome)) / (this.rows - columns);
    return { weights, covariance: inverted.map((row) => row.map((value) => value * scatter)) };
  }
}
