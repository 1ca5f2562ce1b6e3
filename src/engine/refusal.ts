import type { Point } from '../field/point.ts';
import type { Params } from '../text/words.ts';

/** Why an answer is illegal. The sentence is the message `refuse.<reason>`, filled from `about`. */
export interface Refusal {
  reason: string;
  rule?: string;
  about?: Params;
  /** The line that was measured, for the screen to draw. */
  measured?: { from: Point; to: Point };
  /** The piece that is in the way. */
  piece?: string;
}
