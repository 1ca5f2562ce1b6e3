import { figureId } from '../../../contract/single-figures.ts';
import { nameOf, seatOf, spellOf } from '../pack/content.ts';
import { rollDie } from '../dice.ts';
import { findFigure, type Figure, type Umpire } from '../state.ts';

/** W17: two dice give two spells; on a double the second is picked; one may be swapped for the list's first. */
function drawSpells(umpire: Umpire, { side, id: piece }: Figure, given: string | undefined): string[] {
  const { content } = umpire;
  const { lists } = content.pack;
  const asked = { kind: 'one', side, piece, rule: 'W17', of: 'word' } as const;
  const list =
    given ??
    umpire.ask({
      ...asked,
      key: 'list',
      options: Object.keys(lists),
      about: { figure: nameOf(content, piece) },
    });
  const { spells } = lists[list]!;
  const chance = umpire.chance(side, 'spells');
  const faces: [number, number] = [rollDie(chance), rollDie(chance)];
  umpire.tell({ type: 'rollsSpells', figure: piece, list, faces });

  const first = spells[faces[0] - 1]!;
  const others = spells.filter((spell) => spell !== first);
  const second =
    faces[0] === faces[1]
      ? umpire.ask({
          ...asked,
          key: 'secondSpell',
          options: others,
          about: { spell: spellOf(content, first).name },
        })
      : spells[faces[1] - 1]!;
  const drawn = [first, second];
  const signature = spells[0]!;
  if (drawn.includes(signature)) return drawn;
  const about = { spell: spellOf(content, signature).name };
  const swapped = umpire.ask({ ...asked, key: 'swapSpell', options: drawn, pass: true, about });
  return drawn.map((spell) => (spell === swapped ? signature : spell));
}

/** W17: before deployment. A band may settle a caster's list in advance, or its spells. */
export function study(umpire: Umpire, { figure: id }: { figure: string }): void {
  const { content } = umpire;
  const caster = findFigure(umpire.state.board, id)!;
  const { recruits } = content.musters[seatOf(content, caster.side)];
  const recruit = recruits.find(({ figure, number }) => figureId(caster.side, figure, number) === id)!;
  const settled = content.settings.settledSpells ? recruit : undefined;
  const spells = settled?.spells?.slice() ?? drawSpells(umpire, caster, settled?.list);
  caster.spells = [...new Set([...spells, ...caster.spells])];
  umpire.tell({ type: 'learns', figure: id, spells });
}
