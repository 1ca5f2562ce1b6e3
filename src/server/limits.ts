const MEGABYTE = 1_000_000;
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export const SERVER_LIMITS = {
  messageBytes: 64_000,
  messagesASecond: 30,
  /** Room for a pack at its own limit, in base64. */
  uploadBytes: 14 * MEGABYTE,
  /** From one address. */
  requestsAMinute: 3000,
  newBattlesAMinute: 300,
  screensASeat: 8,
  spectators: 100,
  sockets: 4000,
  chatLines: 500,
  battles: 10_000,
  databaseBytes: 4000 * MEGABYTE,
  /** Its set-up and all its moves, undone or not. */
  battleBytes: 30 * MEGABYTE,
  openBattles: 1000,
  /** The stored size of all the battles in memory. */
  openBytes: 200 * MEGABYTE,
  helloMilliseconds: 10_000,
  idleMilliseconds: 10 * MINUTE,
  /** A full server makes room by deleting battles that have lain this long. */
  unopenedMilliseconds: DAY,
  abandonedMilliseconds: 180 * DAY,
};

export type ServerLimits = Readonly<typeof SERVER_LIMITS>;

/** How long rules and bots may run. The engine counts steps, and cannot see a loop that asks it nothing. */
export const SECONDS = { step: 3, thought: 20, errand: 60 };
