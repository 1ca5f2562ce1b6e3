import { innerRadius } from '../../../field/body.ts';
import { inches, type Length } from '../../../field/length.ts';
import { distance, type Point } from '../../../field/point.ts';
import type { Unit } from '../state.ts';
import { heeded, type Survey } from './survey.ts';
import { TACTICS } from './tactics.ts';

function isHeldByAnother(friends: readonly Unit[], unit: Unit, objective: Point, radius: Length): boolean {
  for (const friend of friends)
    if (friend !== unit && distance(friend, objective) <= radius + innerRadius(friend)) return true;
  return false;
}

export interface Prize {
  at: Point;
  worth: number;
}

/** The objectives that no friend already stands by, and what each is worth from now to the end. */
export function prizesFor(survey: Survey, unit: Unit): Prize[] {
  const { objectives, settings } = survey.content;
  const { turn } = survey.view.board;
  const radius = inches(settings.objectiveRadius);
  const wait = 1 + settings.turns - turn;
  const cards = wait > 1 ? TACTICS.commandCard * settings.objectiveCards : 0;
  const worth = cards + (TACTICS.point * settings.objectiveScore) / (wait * Math.sqrt(wait));
  const prizes: Prize[] = [];
  for (const at of heeded(objectives, unit, TACTICS.objectivesHeeded))
    if (!isHeldByAnother(survey.army(unit.side), unit, at, radius)) prizes.push({ at, worth });
  return prizes;
}
