import { proxy } from 'comlink';
import { useEffect, useState, type ReactNode } from 'react';
import { Icon } from '../frame/Icon.tsx';
import { Problems } from '../frame/Problems.tsx';
import { useTask } from '../frame/work.ts';
import type { Product } from './address.ts';
import { Printer } from './printer.ts';
import { save } from './save.ts';
import { usePrintWords } from './words.ts';
import type { Job } from './worker.ts';

interface Props {
  product: Product;
  job: () => Promise<Job>;
  disabled: boolean;
  /** What it will make, in words. */
  children: ReactNode;
}

/** The file is made by a worker of its own, so that it can be stopped and the preview goes on. */
export function Download({ product, job, disabled, children }: Props): ReactNode {
  const words = usePrintWords();
  const task = useTask();
  const [printer] = useState(() => new Printer());
  const [share, setShare] = useState<number>();
  useEffect(() => () => printer.stop(), [printer]);

  async function make(): Promise<void> {
    setShare(undefined);
    const progress = proxy((done: number, total: number) => setShare(done / total));
    save(await printer.ask(async (press) => press.make(await job(), progress)).finally(() => printer.stop()));
  }

  return (
    <>
      <div className="print-download">
        <div>{children}</div>
        {task.busy && (
          <>
            <progress aria-label={words.say('making')} value={share} />
            <button type="button" onClick={() => printer.stop()}>
              {words.say('cancel')}
            </button>
          </>
        )}
        <button
          type="button"
          className="primary large"
          disabled={disabled}
          aria-disabled={disabled || task.busy}
          onClick={() => task.run(make)}
        >
          <Icon name="download" />
          {words.say(`download.${product}`)}
        </button>
      </div>
      <Problems title={words.say('cannot')} problems={task.problems} />
    </>
  );
}
