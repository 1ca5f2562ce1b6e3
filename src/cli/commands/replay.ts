import { LIMITS } from '../../content/limits.ts';
import { scenarioOf } from '../../content/pack.ts';
import type { Note } from '../../contract/presenter.ts';
import type { SystemGame } from '../../contract/system.ts';
import { Voice } from '../../contract/voice.ts';
import { facesThatCount } from '../../dice/chance.ts';
import type { Battle } from '../../engine/battle.ts';
import type { Happening, LoggedRoll } from '../../engine/record.ts';
import { openSave } from '../../match/saves.ts';
import { readFile, writeFile } from '../../node/disk.ts';
import { openCatalogue } from '../../node/plugins.ts';
import type { Language } from '../../text/language.ts';
import { wordsFor, type Words } from '../../text/words.ts';
import { refuseChoice, type ContentOptions } from '../options.ts';
import { EXIT, print, printJson, warn, type ExitCode } from '../terminal.ts';

interface ReplayOptions extends ContentOptions {
  save: string;
  side?: string;
  short?: boolean;
  report?: string;
}

const MESSAGES = {
  dice: { en: 'Dice, {side}: {faces}', fr: 'Dés, {side} : {faces}' },
  won: { en: 'Victory: {side}. {why}', fr: 'Victoire : {side}. {why}' },
  drawn: { en: 'A draw. {why}', fr: 'Match nul. {why}' },
  unfinished: {
    en: 'The battle is not over: it stands at turn {turn}.',
    fr: 'La bataille n’est pas finie : elle en est au tour {turn}.',
  },
  fault: { en: 'The battle stopped on a fault: {cause}', fr: 'Une anomalie a arrêté la bataille : {cause}' },
  umpired: { en: 'An umpired battle.', fr: 'Bataille arbitrée.' },
  reported: { en: 'The report is in {file}.', fr: 'Le rapport est dans {file}.' },
  misfit: {
    en: '{file}: its inputs no longer fit the rules, which have changed, or the file has. The story is the log as it was saved. ({cause})',
    fr: '{file} : ses entrées ne cadrent plus avec les règles, qui ont changé, à moins que ce ne soit le fichier. Le récit est le journal tel qu’il a été sauvegardé. ({cause})',
  },
};

type ReplayWords = Words<keyof typeof MESSAGES>;

function cited({ text, rule }: Note): string {
  return rule === undefined ? text : `${text} (${rule})`;
}

/** The faces that count are in brackets. */
function facesOf({ roll, faces }: LoggedRoll): string {
  const counts = facesThatCount(roll, faces);
  const sign = roll.pools[0].negative ? '−' : '';
  return faces.map((face, index) => (counts[index] ? `[${sign}${face}]` : face)).join(' ');
}

function tell(happening: Happening<SystemGame>, voice: Voice, words: ReplayWords, short: boolean): string[] {
  const line = voice.line(happening);
  let told: string[] = [];
  if (line) told = line.weight === 'heading' ? ['', line.text] : [`  ${cited(line)}`];
  if (short) return line?.weight === 'minor' ? [] : told;
  const dice = (happening.rolls ?? []).map((roll) =>
    words.say('dice', { side: voice.side(roll.side), faces: facesOf(roll) }),
  );
  return [...told, ...[...(line?.details ?? []).map(cited), ...dice].map((detail) => `      ${detail}`)];
}

function ending({ result, fault, turn }: Battle<SystemGame>, voice: Voice, words: ReplayWords): string {
  if (fault !== null) return words.say('fault', { cause: fault });
  if (!result) return words.say('unfinished', { turn });
  const why = cited(voice.result(result));
  return result.winner === null
    ? words.say('drawn', { why })
    : words.say('won', { side: voice.side(result.winner), why });
}

export async function run(options: ReplayOptions, language: Language): Promise<ExitCode> {
  const { save: file, side = null, short = false } = options;
  const systems = await openCatalogue(options.plugin);
  const contents = await readFile(file, LIMITS.saveBytes);
  const opened = await openSave(contents, { file, systems });
  const { system, setup, battle, misfit } = opened;
  if (side !== null && !battle.sides.includes(side)) refuseChoice('--side', side, battle.sides);

  const words = wordsFor(MESSAGES, language);
  const voice = new Voice(system, setup, battle.content, language);
  const log = battle.log(side);
  if (options.report !== undefined) {
    const { battleReport } = await import('../../print/report/index.ts');
    await writeFile(options.report, battleReport(opened, language));
  }
  if (options.json) {
    const { turn, result, fault } = battle;
    const scenario = `${system.id}/${setup.scenario}`;
    const told = log.map((happening) => ({ text: voice.line(happening)?.text ?? null, ...happening }));
    printJson({
      scenario,
      fits: misfit === null,
      ...(battle.umpired && { umpired: true }),
      turn,
      result,
      fault,
      log: told,
    });
  } else if (options.report !== undefined) {
    print([ending(battle, voice, words), words.say('reported', { file: options.report })]);
  } else {
    const title = [scenarioOf(setup).name, ...setup.houseRules].map((name) => name[language]).join(' + ');
    const story = log.flatMap((happening) => tell(happening, voice, words, short));
    print([
      title,
      ...(battle.umpired ? [words.say('umpired')] : []),
      ...story,
      '',
      ending(battle, voice, words),
    ]);
  }
  if (misfit !== null) warn(words.say('misfit', { file, cause: misfit }));
  return battle.fault === null ? EXIT.success : EXIT.failure;
}
