import { applies } from '../../../content/abilities.ts';
import { LONG, profileNamed, type Modifiers, type Spell } from '../pack/content.ts';
import { SIDES } from '../dice.ts';
import { spellSides } from '../magic/casting.ts';
import { channels } from '../magic/power.ts';
import type { SpellEffect } from '../magic/spell.ts';
import { effectsAt, summonable } from '../magic/targets.ts';
import { needOf } from '../quality.ts';
import { ownFacts, weatherModifiers } from '../special-rules.ts';
import { rescueWorth } from './attacks.ts';
import { gainOf } from './estimates.ts';
import { TOLL } from './odds.ts';
import type { Piece } from './piece.ts';
import { gapToNearest, inContact, type Survey } from './survey.ts';

/** The share of a change's price that one turn of it brings, and that the rest of a battle does. */
const A_TURN = 0.3;
const FOR_GOOD = 0.7;
/** A friend that has acted already can only defend itself with a spell that ends before its next turn. */
const ACTED = 0.5;
const SUMMONING = 0.7;
/** Shares of a figure's worth. */
const CHARMING = 0.45;
const SHIFTING = 0.05;
const WEATHERING = 0.06;
/** For each point of power, when an enemy is near enough to be hindered. */
const TERRAIN = 1;

/** How much a change to a figure matters just now: most in a melee, and little far from any. */
function heatOf(survey: Survey, piece: Piece): number {
  if (piece.foes > 0) return 1.4;
  const others = piece.figure.side === survey.side ? survey.enemies : survey.friends;
  return gapToNearest(piece.figure, piece.figure, others) <= survey.content.sticks[LONG] ? 1 : 0.2;
}

function shareOf(survey: Survey, spell: Spell, target: Piece): number {
  if (spell.lasts === 'battle') return FOR_GOOD;
  if (target.figure.enchantments.some((borne) => borne.spell === spell.id)) return 0;
  const spent = spell.lasts === 1 && spell.aim === 'friend' && !target.figure.ready;
  return Math.min(FOR_GOOD, A_TURN * Math.sqrt(spell.lasts)) * heatOf(survey, target) * (spent ? ACTED : 1);
}

/** Whether a figure would be better off out of its melee. */
export function inTrouble(piece: Piece): boolean {
  return piece.foes > (piece.down || piece.profile.level > 0 || piece.bow > 0 ? 0 : 1);
}

/** What a weather's effects do for this side, less what they do for the other. */
function favourOf(survey: Survey, modifiers: Modifiers): number {
  let favour = 0;
  for (const piece of [...survey.friends, ...survey.enemies]) {
    const sign = piece.figure.side === survey.side ? 1 : -1;
    for (const modifier of modifiers) {
      const unarmed = piece.bow === 0 && (modifier.at === 'shooting' || modifier.at === 'lengths');
      if (!unarmed && applies(modifier, modifier.at, ownFacts(survey.content, piece.figure)))
        favour += sign * modifier.add * piece.worth;
    }
  }
  return favour * WEATHERING;
}

function weatherWorth(survey: Survey): number {
  const { content, board } = survey;
  let mean = 0;
  for (const modifiers of content.weather.values()) mean += favourOf(survey, modifiers) / SIDES;
  return mean - favourOf(survey, weatherModifiers(content, board));
}

/** The effects that `Prices` does not price. One with no target is given its caster. */
function effectWorth(survey: Survey, effect: SpellEffect, power: number, target: Piece): number {
  const { content, board } = survey;
  const { figure, worth } = target;
  switch (effect.do) {
    case 'transfix':
    case 'knockDown':
      return target.down ? 0 : worth * TOLL.falls * Math.max(0.5, heatOf(survey, target));
    case 'cure':
      return (target.down ? rescueWorth(target) : 0) + (figure.poisoned ? worth * TOLL.drained : 0);
    case 'dispel':
      return figure.enchantments.some(({ side }) => side !== figure.side) ? worth * TOLL.drained : 0;
    case 'summon':
      return SUMMONING * (summonable(content, board, survey.side, effect.kind, power)[0]?.cost ?? 0);
    case 'raise':
      return SUMMONING * profileNamed(content, effect.figure!).cost;
    case 'charm':
      return worth * CHARMING * heatOf(survey, target);
    case 'push': {
      const spared = survey.friends.find((friend) => inTrouble(friend) && inContact(friend.figure, figure));
      return spared ? rescueWorth(spared) / 2 : target.foes > 0 ? 0 : worth * SHIFTING;
    }
    case 'teleport':
      if (inTrouble(target)) return rescueWorth(target);
      return target.foes === 0 && target.bow === 0 && target.profile.level === 0 && figure.ready
        ? worth * SHIFTING
        : 0;
    case 'terrain':
      return board.conjured.some(({ side }) => side === survey.side)
        ? 0
        : TERRAIN * power * heatOf(survey, target);
    case 'weather':
      return weatherWorth(survey);
    default:
      return 0;
  }
}

function worthAt(survey: Survey, spell: Spell, strength: number, target: Piece): number {
  const change = survey.prices.change(spell, strength, target.profile);
  let worth = change > 0 ? change * shareOf(survey, spell, target) : 0;
  for (const effect of effectsAt(spell, strength)) worth += effectWorth(survey, effect, strength, target);
  return worth;
}

/** What a spell should gain on one target, judged from its data alone. One with no target is given its caster. */
export function spellWorth(
  survey: Survey,
  caster: Piece,
  spell: Spell,
  power: number,
  target: Piece,
): number {
  const { content, board, odds } = survey;
  if (spell.type === 'attack') {
    return gainOf(
      content,
      board,
      odds,
      spellSides(content, board, caster.figure, spell, power, target.figure),
      caster,
      target,
    );
  }
  if (spell.type === 'debuff') {
    const resisted = odds.successes(needOf(content, board, target.figure, 'resistance'), power);
    let worth = 0;
    for (let failures = 1; failures <= power; failures++)
      worth += resisted[power - failures]! * worthAt(survey, spell, failures, target);
    return worth;
  }
  const worth = worthAt(survey, spell, power, target);
  if (worth === 0 || !channels(content)) return worth;
  const need = needOf(content, board, caster.figure);
  return worth * (spell.type === 'buff' ? odds.successes(need, 1)[1]! : odds.control(need, power));
}
