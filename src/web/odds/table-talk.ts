const DICE = /^(\d+|n)\s*(?:d(\d+)|dice\b|d[eé]s?(?![a-z])|attacks?\b|attaques?\b|shots?\b|tirs?\b)/;
const STEP = /(\d+)\s?\+|(?:re-?roll(?:ing)?|relan[cç](?:er?|ant))\s*(?:les\s*)?(\d+)(?:['’]?s)?/g;
/** Words that change no odds. Any other may, as a save does, so a line that holds one gets no guess. */
const FILLER =
  /^(?:[\s,;]|(?:on|at|to|then|and|needing|hit(?:s|ting)?|wound(?:s|ing)?|à|a|sur|pour|puis|et|en|touch(?:e|er|ent)|bless(?:e|er|ent))(?![a-zé]))*$/;
/** A total against a number to reach: `d20+5 vs 15`. */
const AGAINST =
  /^(\d*d\d+(?:\s*[+-]\s*\d+)?)\s*(?:vs\.?|versus|against|contre)\s*(?:dc|ac|dd|ca)?\s*(\d+)\+?$/;
const USUAL_SIDES = 6;

/**
 * The notation for a roll that is typed as players say it: `10d6 4+`, `10 shots, 3+ re-rolling 1s, then 4+`.
 * It is only ever offered. A re-roll belongs to the target before it, or else to the first.
 */
export function notationFor(typed: string): string | undefined {
  const text = typed.toLowerCase();
  const against = AGAINST.exec(text);
  if (against) return `${against[1]!.replace(/\s/g, '')}>=${against[2]}`;
  const dice = DICE.exec(text);
  if (!dice) return undefined;
  const rest = text.slice(dice[0].length);
  if (!FILLER.test(rest.replace(STEP, ' '))) return undefined;

  const sides = Number(dice[2] ?? USUAL_SIDES);
  const rolls: { rerolls: string; target?: number }[] = [{ rerolls: '' }];
  for (const [, target, face] of rest.matchAll(STEP)) {
    const last = rolls.at(-1)!;
    if (face !== undefined) last.rerolls += `r${face}`;
    else if (last.target === undefined) last.target = Number(target);
    else rolls.push({ rerolls: '', target: Number(target) });
  }
  // Two dice never show 7+ one by one, so that is a test of their total.
  const totalled = rolls.some(({ target = 0 }) => target > sides);
  if (totalled && rolls.length > 1) return undefined;

  const notation = rolls.reduce((count, { rerolls, target }, index) => {
    const pool = `${index === 0 ? count : `(${count})`}d${sides}${rerolls}`;
    if (target === undefined) return pool;
    return totalled ? `${rerolls ? `(${pool})` : pool}>=${target}` : `${pool}cs>=${target}`;
  }, dice[1]!.toUpperCase());
  return notation.toLowerCase() === text.replace(/\s/g, '') ? undefined : notation;
}
