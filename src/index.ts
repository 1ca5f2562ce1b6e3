// Every name here is a promise to users. All of it runs in a browser; what needs Node is in node.ts.

// Writing rules
export type { Chance } from './dice/chance.ts';
export type { Procedure } from './dice/procedure.ts';
export type { Answer, Question, RuleQuestion } from './engine/questions.ts';
export type { Refusal } from './engine/refusal.ts';
export type { Game, Result, Rules, Umpire } from './engine/rules.ts';

// Making a system of them
export { z } from 'zod';
export { randomBot } from './bots/random.ts';
export { packShape, scenarioOf, scenarioShape, sideShape } from './content/pack.ts';
export type { Pack, PackFormat, Scenario, Setup, Side } from './content/pack.ts';
export { ABILITIES_SHEET, ID_COLUMN, NAME_COLUMN } from './content/sheets/columns.ts';
export type { CellsRead, Column, Sheet, Sheets } from './content/sheets/sheet.ts';
export { idSchema, textSchema, whole, word } from './content/values.ts';
export type { SettingList, SettingsOf } from './content/settings.ts';
export type { Line, Presenter } from './contract/presenter.ts';
export type { Rulebook } from './contract/rulebook.ts';
export { anySystem, type System, type SystemGame } from './contract/system.ts';
export {
  assign,
  because,
  NOBODY_READY,
  NOT_STARTED,
  TURN_OVER,
  type Counter,
  type Umpiring,
} from './contract/umpiring.ts';
export { umpiredRules } from './contract/intervene.ts';
export type { Override } from './engine/override.ts';
export type { Bot, Desk } from './engine/player.ts';
export type { Language, Text } from './text/language.ts';
export type { Messages, Words } from './text/words.ts';
export { batteryChecks } from './battery/index.ts';

// Finding content
export { heldFiles, type Files } from './content/files.ts';
export { Catalogue, type LoadedPack, type LoadedSetup } from './systems/catalogue.ts';
export { describeProblem, InputError, type Problem } from './text/problem.ts';
export { checkPack, type CheckedPack } from './systems/check-pack.ts';

// Spreadsheets, schemas and the reference
export { jsonSchemaOf } from './content/json-schema.ts';
export { referenceOf } from './content/reference.ts';
export { pasteCells } from './content/sheets/paste.ts';
export { readSpreadsheet } from './content/sheets/read.ts';
export { writeCsv, writeWorkbook } from './content/sheets/write.ts';
export { writeYaml } from './content/write-yaml.ts';

// Odds and rolls
export { diceOdds, rollDice } from './dice/notation/index.ts';
export type { OddsTable } from './dice/odds.ts';
export type { Rolled } from './dice/rolled.ts';
export { oddsOf, rollOf } from './systems/odds.ts';

// Fighting a battle
export { Voice } from './contract/voice.ts';
export { seededRandom, type Random } from './dice/random.ts';
export { Battle } from './engine/battle.ts';
export { playOut } from './engine/play-out.ts';
export type { Save } from './engine/record.ts';
export { openSave } from './match/saves.ts';

// Talking to a server
export type { Created, FromScreen, FromServer, NewBattle } from './match/online.ts';
export type { Update } from './match/protocol.ts';

// Playtesting
export * from './lab/public.ts';

// Printing
export * from './print/public.ts';
export type { Candidate, Foresight, Judgement } from './bots/foresight.ts';
export { general, type Budget } from './bots/general.ts';
export { botNames, findBot } from './bots/roster.ts';
export type { Chronicle, Deed } from './contract/chronicle.ts';
export { battleReport, type ReportedBattle } from './print/report/index.ts';
