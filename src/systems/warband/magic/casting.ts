import { idsOf } from '../../../engine/pieces.ts';
import { bearing } from '../../../field/point.ts';
import { clash } from '../clash.ts';
import { profileOf, type Content, type Spell } from '../pack/content.ts';
import { spellWorks } from '../dice.ts';
import { termsIfHeard, type Sides, type Terms } from '../fighters.ts';
import { testQuality } from '../quality.ts';
import { rangedSides } from '../shooting.ts';
import { modifiersIn } from '../special-rules.ts';
import { findFigure, type Board, type Figure, type Umpire } from '../state.ts';
import { control } from './control.ts';
import { enchant } from './enchanting.ts';
import { aboutSpell, type Invocation } from './invocation.ts';
import { channels } from './power.ts';
import { effectsAt, mostTargets, targetsOf } from './targets.ts';

/** W11, W21: a shot at Combat equal to power. The special rules that it carries are part of the attack. */
export function spellSides(
  content: Content,
  board: Board,
  caster: Figure,
  spell: Spell,
  power: number,
  target: Figure,
  terms?: Terms,
): Sides {
  const strikes = effectsAt(spell, power);
  const combat = Math.min(
    content.settings.mostCombat,
    strikes.reduce((sum, { by }) => sum + by, power),
  );
  const modifiers = modifiersIn(
    content,
    strikes.flatMap(({ rules }) => rules),
  );
  return rangedSides(content, board, caster, target, content.sticks[power]!, terms, { combat, modifiers });
}

/** W14: as many targets as the power. */
function withMoreTargets(umpire: Umpire, { caster, spell, power }: Invocation, first: Figure): Figure[] {
  const { board } = umpire.state;
  const room = mostTargets(spell, power) - 1;
  const others =
    room === 0
      ? []
      : targetsOf(umpire.content, board, caster, spell, power).filter((other) => other !== first);
  if (others.length === 0) return [first];
  const more = umpire.ask({
    kind: 'several',
    key: 'moreTargets',
    side: caster.side,
    piece: caster.id,
    rule: 'W14',
    of: 'piece',
    options: idsOf(others),
    least: 0,
    most: Math.min(room, others.length),
    about: aboutSpell(spell, power),
  });
  return [first, ...more.map((id) => findFigure(board, id)!)];
}

/** W16: the target rolls the power in Quality dice, and suffers on any failure. */
function debuff(umpire: Umpire, invocation: Invocation, target: Figure): void {
  const { spell, power } = invocation;
  const tested = testQuality(umpire, target, 'resist', power, 'resistance');
  const works = spellWorks('debuff', tested.failures);
  umpire.tell({ type: 'resists', spell: spell.id, works, ...tested });
  if (works) enchant(umpire, invocation, [target], tested.failures);
}

/** W16: the caster's own roll, which gives its failures. */
function channel(umpire: Umpire, { caster, spell }: Invocation, dice: number): number {
  if (!channels(umpire.content)) return 0;
  const tested = testQuality(umpire, caster, 'channel', dice);
  const works = spell.type === 'buff' ? tested.failures < dice : spellWorks('control', tested.failures);
  umpire.tell({ type: 'channels', spell: spell.id, works, ...tested });
  return tested.failures;
}

/** W16: the caster rolls a Quality die for each target, and each failure drops one of its choice. */
function buff(umpire: Umpire, invocation: Invocation, targets: Figure[]): void {
  const { caster, spell, power } = invocation;
  const count = targets.length - channel(umpire, invocation, targets.length);
  if (count === 0) return;
  const options = idsOf(targets);
  const kept =
    count === targets.length
      ? options
      : umpire.ask({
          kind: 'several',
          key: 'keepTargets',
          side: caster.side,
          piece: caster.id,
          rule: 'W16',
          routine: true,
          of: 'piece',
          options,
          least: count,
          most: count,
          about: aboutSpell(spell, power),
        });
  enchant(
    umpire,
    invocation,
    targets.filter(({ id }) => kept.includes(id)),
    power,
  );
}

function noteSource(umpire: Umpire, { caster, spell }: Invocation): void {
  const { content } = umpire;
  const { abilities } = content.pack;
  const { rules } = profileOf(content, caster).entry;
  const ability =
    rules.find((id) => abilities[id]!.spells.includes(spell.id)) ??
    rules.find((id) => abilities[id]!.studies)!;
  umpire.tell({ type: 'ability', figure: caster.id, ability, point: null, add: 0 });
}

/** W16: a spell that has been paid for is resolved by its type. */
export function cast(
  umpire: Umpire,
  caster: Figure,
  spell: Spell,
  power: number,
  first: Figure | undefined,
  reserve: number,
): void {
  const invocation = { caster, spell, power };
  const targets = first ? withMoreTargets(umpire, invocation, first) : [];
  if (first && first !== caster) caster.facing = bearing(caster, first);
  umpire.tell({ type: 'casts', figure: caster.id, spell: spell.id, power, reserve, targets: idsOf(targets) });
  if (umpire.heard) noteSource(umpire, invocation);
  switch (spell.type) {
    case 'attack': {
      const sides = spellSides(
        umpire.content,
        umpire.state.board,
        caster,
        spell,
        power,
        first!,
        termsIfHeard(umpire),
      );
      clash(umpire, 'spell', caster, first!, sides);
      break;
    }
    case 'debuff':
      for (const target of targets) debuff(umpire, invocation, target);
      break;
    case 'buff':
      buff(umpire, invocation, targets);
      break;
    case 'control':
      if (spellWorks('control', channel(umpire, invocation, power))) control(umpire, invocation, targets);
  }
}
