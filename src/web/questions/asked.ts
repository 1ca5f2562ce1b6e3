import type { Scene } from '../../contract/scene.ts';
import type { Answer, Question } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Session } from '../battle/session.ts';

/** What the component for each kind of question is given. */
export interface Asked<Q extends Question> {
  question: Q;
  view: unknown;
  scene: Scene;
  session: Session;
  /** The host's reason for refusing the last answer. */
  refusal: Refusal | null;
  answer: (value: Answer) => void;
}
