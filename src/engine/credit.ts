/** One part of a sum, which an ability or a rule gave. */
type Part = { ability: string } | { cause: string };

/** A list to itemise a sum in, unless nobody is listening. */
export function termsFor({ heard }: { heard: boolean }): never[] | undefined {
  return heard ? [] : undefined;
}

/** Notes for the lab that a unit's abilities changed a number. */
export function creditAbilities(
  umpire: { tell(event: { type: 'ability'; unit: string; ability: string }): void },
  { id }: { id: string },
  terms: readonly Part[] = [],
): void {
  for (const part of terms)
    if ('ability' in part) umpire.tell({ type: 'ability', unit: id, ability: part.ability });
}
