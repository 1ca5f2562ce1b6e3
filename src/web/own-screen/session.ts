import { Session, type Line } from '../battle/session.ts';
import { TipJar } from '../battle/tips.ts';
import type { Report } from '../worker/battles.ts';
import { announce } from './herald.ts';

/** A session in which nothing is acted out, and which tells the battle's displays of each change. */
export function ownSession(id: string, opening: Report, line: Line): Session {
  const announced = async (sent: Promise<Report>): Promise<Report> => {
    const report = await sent;
    if (!report.thinking) announce(id);
    return report;
  };
  const heralded: Line = {
    send: (side, request) => announced(line.send(side, request)),
    playBots: line.playBots && (() => announced(line.playBots!())),
  };
  return new Session(opening, heralded, () => null, new TipJar([], id));
}
