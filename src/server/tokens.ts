import { createHash, randomBytes } from 'node:crypto';

/** What a token or a battle's id can look like. Nothing else reaches the database. */
export const TOKEN = /^[\w-]{22,64}$/;
export const BATTLE_ID = /^[0-9a-f]{16}$/;

/** 128 bits, in letters that no chat program takes for the end of a link. */
export function newToken(): string {
  return randomBytes(16).toString('hex');
}

export function newBattleId(): string {
  return randomBytes(8).toString('hex');
}

/** A token is as hard to guess as its hash is to reverse, so it needs no salt and no slow hash. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
