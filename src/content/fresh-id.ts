import { idFor } from './sheets/names.ts';

/** An id made from a name, unlike any that is taken and any that every object has. */
export function freshId(name: string, taken: readonly string[]): string {
  const used = new Set(taken);
  return idFor(name, (id) => used.has(id) || id in Object.prototype);
}
