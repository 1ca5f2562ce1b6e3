import type { Bot } from '../engine/player.ts';
import type { Game } from '../engine/rules.ts';
import { best } from './best.ts';
import type { Searchable } from './foresight.ts';
import { Supposition } from './supposition.ts';

/** Tries the system's candidates in the same imagined battles, and takes the one that wins most. */
export function general<G extends Game>(system: Searchable<G>, { playouts = 32 } = {}): Bot<G> {
  return (question, desk) => {
    const own = system.bots.captain(question, desk);
    const others = system.foresight?.candidates?.(question, desk) ?? [];
    const answers = [own, ...others.map(({ answer }) => answer).filter((answer) => !desk.check(answer))];
    const agenda = desk.agenda?.() ?? [];
    if (answers.length === 1 || agenda.length === 0) return own;
    const decision = { system, content: desk.content, question, view: desk.view(), agenda };
    const worlds = Array.from({ length: playouts / answers.length }, () => desk.random.below(2 ** 30));
    return best(answers, (answer) => {
      return worlds.filter((world) => {
        const supposition = new Supposition(decision, world);
        if (!supposition.open(answer, true)) return false;
        while (!supposition.position.result) supposition.step();
        return supposition.position.result.winner === question.side;
      }).length;
    })!;
  };
}

export function liveGeneral<G extends Game>(system: Searchable<G>): Bot<G> {
  return general(system);
}
