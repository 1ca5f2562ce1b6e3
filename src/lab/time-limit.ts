/**
 * Runs some work, and says whether it finished before being cut off. The engine counts steps, and so
 * cannot see a loop that never asks it anything; only a platform that can interrupt code can.
 */
export type TimeLimit = (work: () => void) => boolean;

export const noTimeLimit: TimeLimit = (work) => {
  work();
  return true;
};
