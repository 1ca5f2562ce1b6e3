import { DICE_LIMITS } from './dice.ts';
import { FILE_LIMITS } from './files.ts';
import { PACK_LIMITS } from './packs.ts';
import { SOCKET_LIMITS } from './socket.ts';

export const LIMITS = [...PACK_LIMITS, ...FILE_LIMITS, ...DICE_LIMITS, ...SOCKET_LIMITS];
