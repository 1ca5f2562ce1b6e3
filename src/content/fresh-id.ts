const LONGEST_STEM = 40;

/** An id made from a name, unlike any that is taken: "Charge d’élite" gives `charge-d-elite`, then `charge-d-elite-2`. */
export function freshId(name: string, taken: readonly string[]): string {
  const words = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^[^a-z]+/, '');
  const stem = words.slice(0, LONGEST_STEM).replace(/-$/, '') || 'new';
  const used = new Set(taken.map((id) => id.toLowerCase()));
  let id = stem;
  for (let number = 2; used.has(id) || id in Object.prototype; number++) id = `${stem}-${number}`;
  return id;
}
