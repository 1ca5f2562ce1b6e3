import { readPack } from '../content/assemble.ts';
import { decodeText } from '../content/decode.ts';
import { LIMITS, megabytes } from '../content/limits.ts';
import { complaint } from '../content/messages.ts';
import type { Setup } from '../content/pack.ts';
import { earlierSettings } from '../content/settings.ts';
import { isData, pathName, plainSource, type Data, type Path } from '../content/source.ts';
import { validate } from '../content/validate.ts';
import { umpiredRules } from '../contract/intervene.ts';
import type { System, SystemGame } from '../contract/system.ts';
import type { Random } from '../dice/random.ts';
import type { Battle } from '../engine/battle.ts';
import {
  SAVE_FORMAT,
  UMPIRED_SAVE_VERSION,
  type BattleRecord,
  type Checkpoint,
  type Save,
} from '../engine/record.ts';
import { reopen } from '../engine/reopen.ts';
import type { Text } from '../text/language.ts';
import { InputError, type Place } from '../text/problem.ts';
import { textsFrom } from '../text/words.ts';
import { nestsDeeper } from './nesting.ts';
import { faultAhead } from './rehearsal.ts';
import { positionSchema, saveBodySchema, saveHeadSchema } from './save-schema.ts';
import { person, realDiceIn, type Seats } from './seats.ts';

/** A battle's save, with who sat where. One from a playtest may have no seats. */
export interface MatchSave<G extends SystemGame = SystemGame> extends Save<G> {
  seats?: Seats;
}

export interface OpenedSave {
  system: System;
  setup: Setup;
  battle: Battle<SystemGame>;
  seats: Seats;
  /** Why its inputs no longer replay, if they do not. It is open all the same. */
  misfit: Text | null;
}

export interface OpenOptions {
  /** Its name, for errors. */
  file: string;
  systems: { system(id: string, place?: Place): Promise<System> };
  dice?: Random;
}

const broken = textsFrom({
  notJson: {
    en: 'This is not a whole save; it may have been cut short ({cause}).',
    fr: 'Ce n’est pas une sauvegarde entière ; elle a peut-être été tronquée ou modifiée.',
  },
  notASave: {
    en: 'This is not a Sandtable save. Export one from a battle’s menu.',
    fr: 'Ce n’est pas une sauvegarde Sandtable. Exportez-en une depuis le menu d’une bataille.',
  },
  outOfOrder: {
    en: 'This points outside the inputs, the log or the checkpoints that the save holds.',
    fr: 'Ceci renvoie hors des entrées, du journal ou des points de reprise de la sauvegarde.',
  },
  impossible: { en: 'This position is impossible: {cause}', fr: 'Cette position est impossible : {cause}' },
  noSeat: { en: 'Nobody sits for “{side}”.', fr: 'Personne ne joue « {side} ».' },
});

function parse(contents: Uint8Array | string, file: string): Data {
  if (contents.length > LIMITS.saveBytes) {
    throw InputError.of(complaint('tooLarge', { megabytes: megabytes(LIMITS.saveBytes) }), { file });
  }
  const text = decodeText(contents);
  if (!text.includes(SAVE_FORMAT)) throw InputError.of(broken('notASave'), { file });
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw InputError.of(broken('notJson', { cause: (error as Error).message }), { file });
  }
  if (!isData(data) || data.format !== SAVE_FORMAT) throw InputError.of(broken('notASave'), { file });
  if (nestsDeeper(data, LIMITS.nesting))
    throw InputError.of(complaint('tooDeep', { most: LIMITS.nesting }), { file });
  return data;
}

function readSetup(
  system: System,
  stored: { pack: Data & { settings: Data }; scenario: string },
  file: string,
): Setup['pack'] {
  const settings = { ...earlierSettings(system.format.settings), ...stored.pack.settings };
  const pack = readPack(system.format, [plainSource(file, { ...stored.pack, settings }, ['setup', 'pack'])]);
  if (Object.hasOwn(pack.scenarios, stored.scenario)) return pack;
  throw InputError.of(complaint('unknownScenario', { name: stored.scenario }), {
    file,
    path: 'setup.scenario',
  });
}

/** Runs a system's own code on stored data. Data that the code cannot even read is impossible. */
function trusting<Value>(place: Place, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw InputError.of(broken('impossible', { cause: (error as Error).message }), place);
  }
}

/** Reads a save of any release, or throws an `InputError` that names the place and the cause. */
export async function openSave(
  contents: Uint8Array | string,
  { file, systems, dice }: OpenOptions,
): Promise<OpenedSave> {
  const at = (...path: Path): Place => ({ file, path: pathName(path) });
  const data = parse(contents, file);
  const head = validate(saveHeadSchema, data, (path) => at(...path));
  if (head.version > UMPIRED_SAVE_VERSION) {
    throw InputError.of(
      complaint('laterFormat', { found: head.version, known: UMPIRED_SAVE_VERSION }),
      at('version'),
    );
  }
  const system = await systems.system(head.system, at('system'));
  const known = system.rules.stateVersion;
  if (head.stateVersion > known) {
    throw InputError.of(complaint('laterFormat', { found: head.stateVersion, known }), at('stateVersion'));
  }
  const body = validate(saveBodySchema, data, (path) => at(...path));
  const setup = { ...body.setup, pack: readSetup(system, body.setup, file) };
  const content = trusting(at('setup'), () => system.rules.prepare(setup));
  const sides = system.rules.sides(content);
  const schema = positionSchema(system);

  let before = { inputs: 0, log: 0 };
  const readCheckpoint = (stored: typeof body.current, ...path: Path): Checkpoint<SystemGame> => {
    const inOrder = stored.inputs >= before.inputs && stored.log >= before.log;
    if (!inOrder || stored.inputs > body.inputs.length || stored.log > body.log.length) {
      throw InputError.of(broken('outOfOrder'), at(...path));
    }
    before = stored;
    const place = at(...path, 'position');
    let migrated = stored.position;
    for (let version = head.stateVersion; version < known; version++) {
      migrated = trusting(place, () => system.stored.migrations[version]?.(migrated) ?? migrated);
    }
    const position = validate(schema, migrated, (inner) => at(...path, 'position', ...inner));
    // A resignation stops a step half way, where the invariants need not hold.
    const resigned = position.result?.reason === 'resigned';
    const [cause] = resigned ? [] : trusting(place, () => system.invariants(content, position.state));
    if (cause) throw InputError.of(broken('impossible', { cause }), place);
    trusting(place, () => [...sides, null].map((side) => system.rules.view(content, position.state, side)));
    return { ...stored, position };
  };
  const checkpoints = body.checkpoints.map((stored, index) => readCheckpoint(stored, 'checkpoints', index));
  const current = readCheckpoint(body.current, 'current');
  if (body.fitsFrom >= checkpoints.length) throw InputError.of(broken('outOfOrder'), at('fitsFrom'));

  const seats = body.seats ?? Object.fromEntries(sides.map((side) => [side, person()]));
  const side = sides.find((id) => !Object.hasOwn(seats, id));
  if (side !== undefined) throw InputError.of(broken('noSeat', { side }), at('seats'));

  const record = { ...body, setup, checkpoints, current } as BattleRecord<SystemGame>;
  const { battle, misfit } = reopen(umpiredRules(system), record, {
    content,
    dice,
    realDice: realDiceIn(seats),
  });
  const cause = misfit && body.fault === undefined ? faultAhead(system, battle) : null;
  if (cause !== null) throw InputError.of(broken('impossible', { cause }), at('current', 'position'));
  return { system, setup, battle, misfit, seats: Object.fromEntries(sides.map((id) => [id, seats[id]!])) };
}
