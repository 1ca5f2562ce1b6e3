import type { Command } from 'commander';
import type { Language, Text } from '../../text/language.ts';
import { HELP } from '../help.ts';
import type { ExitCode } from '../terminal.ts';

/** A command's work, given its options, with its argument among them by name. */
type Action = (options: never, language: Language) => Promise<ExitCode>;
export type Loader = () => Promise<{ run: Action }>;

/** For an option that may be repeated. */
export const gather = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Only declarations: each command's code is imported when it runs, so that the others start quickly. */
export class Commands {
  readonly language: Language;
  private readonly program: Command;

  constructor(program: Command, language: Language) {
    this.program = program;
    this.language = language;
  }

  /** Looks up a family's own help, and that which all share. */
  helpFrom<Key extends string>(own: Record<Key, Text>): (key: Key | keyof typeof HELP) => string {
    const texts = { ...HELP, ...own } as Record<Key | keyof typeof HELP, Text>;
    return (key) => texts[key][this.language];
  }

  add(name: string, description: string, load: Loader): Command {
    const declared = this.program.command(name).description(description);
    return declared.action(async () => {
      const named = declared.registeredArguments.map((argument, index): [string, unknown] => [
        argument.name(),
        declared.processedArgs[index],
      ]);
      const { run } = await load();
      const options = { ...declared.opts(), ...Object.fromEntries(named) };
      process.exitCode = await run(options as never, this.language);
    });
  }

  /** A command that reads content, and so takes plugins. */
  addReader(name: string, description: string, load: Loader): Command {
    return this.add(name, description, load)
      .option('--plugin <FILE>', HELP.plugin[this.language], gather)
      .option('--json', HELP.json[this.language]);
  }
}
