import { useState } from 'react';
import { recall, remember } from '../../../../web/frame/memory.ts';
import { planSchema, type Plan } from './plan.ts';

/** Each battle that is adapted has its own, under the battle's name; the game master's own is under the pack's. */
export function draftOf(name: string): Plan | undefined {
  return planSchema.safeParse(recall('localStorage', `heroes.plan.${name}`)).data;
}

/** Every keystroke is stored at once. */
export function useDraft(name: string): [Plan | undefined, (plan: Plan | undefined) => void] {
  const [draft, setDraft] = useState(() => draftOf(name));
  const keep = (plan: Plan | undefined): void => {
    remember('localStorage', `heroes.plan.${name}`, plan ?? null);
    setDraft(plan);
  };
  return [draft, keep];
}

/** What each part of the form is given. */
export interface Planning {
  plan: Plan;
  change: (changes: Partial<Plan>) => void;
}
