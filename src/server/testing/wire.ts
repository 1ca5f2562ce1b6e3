import { expect } from 'vitest';
import type { System, SystemGame } from '../../contract/system.ts';
import type { Battle } from '../../engine/battle.ts';
import type { Answer } from '../../engine/questions.ts';
import { person } from '../../match/seats.ts';
import { billingOf, changeBetween, headOf, NO_LISTS, progressOf } from '../rules/journal.ts';
import { newBattleId, newToken } from '../tokens.ts';
import { Client, get } from './client.ts';
import type { testServer } from './hall.ts';

export type TestServer = Awaited<ReturnType<typeof testServer>>;

const PAGES = ['', '/setup', '/summary', '/save'];

/** Stores a battle as it stands, and gives every byte that one side can get of it by any route. */
export async function bytesFor(
  { url, hall }: TestServer,
  system: System,
  battle: Battle<SystemGame>,
  side: string | null,
  meanwhile?: { side: string; answers: Answer },
): Promise<string> {
  const seats = Object.fromEntries(battle.sides.map((id) => [id, person()]));
  const save = { ...battle.save(), seats };
  const [id, token, theirs] = [newBattleId(), newToken(), newToken()];
  await hall.premises.archive.found(
    {
      id,
      setup: JSON.stringify(save.setup),
      head: headOf(save),
      change: changeBetween(NO_LISTS, save),
      standing: { ...billingOf(system, save.setup, seats), ...progressOf(battle, null) },
    },
    [{ side, token }, ...(meanwhile ? [{ side: meanwhile.side, token: theirs }] : [])],
  );
  const listener = await Client.join(url, id, token);
  if (meanwhile) {
    const other = await Client.join(url, id, theirs);
    const answer = { type: 'answer', number: other.update.number, value: meanwhile.answers };
    expect(await other.send(answer)).toBeUndefined();
    await listener.settle();
  }
  expect(listener.heard.filter(({ type }) => type === 'update')).toHaveLength(meanwhile ? 2 : 1);
  const pages = PAGES.map(async (path) => (await get(url, id + path, token)).text());
  return [...listener.bytes, ...(await Promise.all(pages))].join('\n').replace(/"movedAt":\d+/, '');
}
