import cliProgress from 'cli-progress';
import type { Language } from '../text/language.ts';

export interface Progress {
  update(done: number, total?: number): void;
  stop(): void;
}

const LEFT = { en: '{eta_formatted} left', fr: 'encore {eta_formatted}' };

/** A bar on standard error, drawn only on a terminal, and wiped when it stops. */
export function startProgress(label: string, total: number, language: Language): Progress {
  const bar = new cliProgress.SingleBar(
    {
      format: `${label} {bar} {value}/{total}  ${LEFT[language]}`,
      stream: process.stderr,
      barsize: 30,
      etaBuffer: 50,
      linewrap: true,
      clearOnComplete: true,
    },
    cliProgress.Presets.shades_classic,
  );
  bar.start(total, 0);
  return {
    update(done, goal = total) {
      bar.setTotal(goal);
      bar.update(done);
    },
    stop: () => bar.stop(),
  };
}
