import type { Commands } from './commands.ts';

const HELP = {
  list: {
    en: 'list systems, scenarios, settings and procedures',
    fr: 'lister les systèmes, scénarios, réglages et procédures',
  },
  check: {
    en: 'check a pack, a scenario or a house rule',
    fr: 'vérifier un paquet, un scénario ou une règle maison',
  },
  system: { en: 'the system that it must be for', fr: 'le système auquel il doit être destiné' },
};

export function declarePacks(commands: Commands): void {
  const help = commands.helpFrom(HELP);
  commands.addReader('list', help('list'), () => import('../commands/list.ts'));

  commands
    .addReader('check', help('check'), () => import('../commands/check.ts'))
    .argument('<pack>', help('pack'))
    .option('--system <ID>', help('system'));
}
