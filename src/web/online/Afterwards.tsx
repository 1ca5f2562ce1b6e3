import type { ReactNode } from 'react';
import { TaskButton } from '../battle/venue.tsx';
import { downloadReport } from '../frame/download-report.ts';
import { download } from '../frame/download.ts';
import { address, go } from '../frame/route.ts';
import { useWords } from '../frame/words.ts';
import { desk } from '../worker/connect.ts';
import { callAbout, type Pass } from './api.ts';
import { noteOffer } from './rematch-offer.ts';
import { keep, ticketFor } from './tickets.ts';
import { useVisit } from './visit.ts';
import { useOnlineWords } from './words.ts';

async function saveOf(pass: Pass): Promise<File> {
  const text = await (await callAbout(pass, 'save')).text();
  const { system, setup } = JSON.parse(text) as { system: string; setup: { scenario: string } };
  const name = `${system}-${setup.scenario}-${new Date().toISOString().slice(0, 10)}.json`;
  return new File([text], name, { type: 'application/json' });
}

export function Download(): ReactNode {
  const words = useOnlineWords();
  const { pass } = useVisit();
  return (
    <TaskButton
      label={words.say('download')}
      work={() => saveOf(pass).then((file) => download(file.name, file))}
    />
  );
}

/** Replays and reports are made in the browser, from a copy that then stays among its own battles. */
async function copyHere(pass: Pass): Promise<string> {
  return desk.importBattle(await saveOf(pass), `online-${pass.id}`);
}

export function Report(): ReactNode {
  const words = useWords();
  const { pass } = useVisit();
  const write = async (): Promise<void> => downloadReport(await copyHere(pass), words.language);
  return <TaskButton label={words.say('report')} work={write} />;
}

export function WatchReplay(): ReactNode {
  const words = useWords();
  const { pass } = useVisit();
  const watch = async (): Promise<void> => go(address('replay', await copyHere(pass)));
  return <TaskButton label={words.say('replay.watch')} work={watch} />;
}

export function Rematch(): ReactNode {
  const words = useWords();
  const onlineWords = useOnlineWords();
  const { pass, connection, company, roster } = useVisit();
  if (!company?.rematch && roster.side === null) return null;
  const join = async (): Promise<void> => {
    if (!company?.rematch) await connection.send({ type: 'rematch' });
    const { id, by } = connection.state.get().company!.rematch!;
    if (by === roster.side) noteOffer(id);
    const ticket = ticketFor(pass.id, pass.token);
    if (ticket) keep({ ...ticket, id });
    go(address('online', id, pass.token));
  };
  const label = company?.rematch ? onlineWords.say('rematch.join') : words.say('end.rematch');
  return <TaskButton className="primary" label={label} work={join} />;
}
