import { expect, test } from 'vitest';
import { attrition } from '../systems/attrition/index.ts';
import { volley } from '../systems/attrition/testing/stage.ts';
import { testServer } from './testing/hall.ts';
import { bytesFor } from './testing/wire.ts';

const [BLANK, QUIVERS] = [39, 77];

test('A27 online, no byte tells a blank from a card that is kept back', async () => {
  const server = await testServer();
  /** What a reader is sent while the shooter chooses, and after it has rolled. */
  const sent = async (reader, card, kept) => {
    const game = volley({ settings: { bluff: true }, shooter: { hand: [12, card, 912] } });
    const choosing = await bytesFor(server, attrition, game.battle, reader);
    return [choosing, await bytesFor(server, attrition, game.answer(kept).roll(2).battle, reader)];
  };
  for (const reader of ['saracens', null])
    expect(await sent(reader, QUIVERS, [QUIVERS])).toEqual(await sent(reader, BLANK, []));
  expect((await sent('saracens', QUIVERS, []))[1]).not.toBe((await sent('saracens', BLANK, []))[1]);
});
