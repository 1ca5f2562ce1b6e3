import type { Created, NewBattle } from '../../match/online.ts';
import type { Seats } from '../../match/seats.ts';
import type { SetupRequest } from '../../systems/catalogue.ts';
import type { OwnFile } from '../worker/catalogue.ts';
import { call, summaryOf, type Pass } from './api.ts';
import { keep } from './tickets.ts';

function base64Of(bytes: Uint8Array): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^[^,]*,?/, ''));
    reader.onerror = () => reject(reader.error!);
    reader.readAsDataURL(new Blob([new Uint8Array(bytes)]));
  });
}

/** Sets a battle up on the server, and keeps its links. With no side of their own, its founder watches. */
export async function foundBattle(
  request: SetupRequest,
  files: readonly OwnFile[],
  seats: Seats,
  mine: string | undefined,
): Promise<Pass> {
  const wanted = Object.entries(seats).map(
    ([side, seat]) =>
      [side, seat.kind === 'bot' ? seat : { kind: seat.kind, realDice: seat.realDice }] as const,
  );
  const body: NewBattle = {
    ...request,
    seats: Object.fromEntries(wanted),
    files: await Promise.all(
      files.map(async ({ name, id, bytes }) => ({ name, id, base64: await base64Of(bytes) })),
    ),
  };
  const headers = { 'Content-Type': 'application/json' };
  const response = await call('battles', { method: 'POST', headers, body: JSON.stringify(body) });
  const { id, seats: people, spectators } = (await response.json()) as Created;
  const { token } = people.find(({ side }) => side === mine) ?? spectators;
  const links = [...people.filter(({ side }) => side !== mine), { ...spectators, side: null }];
  const { scenario } = await summaryOf({ id, token });
  keep({ id, token, scenario, invitations: links.map(({ side, token }) => ({ side, token })) });
  return { id, token };
}
