import './print.css';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { SYSTEMS } from '../../systems/index.ts';
import { useGameInHand } from '../frame/in-hand.ts';
import { Page } from '../frame/Page.tsx';
import { Problems } from '../frame/Problems.tsx';
import { amend, useRoute } from '../frame/route.ts';
import { useStore } from '../frame/store.ts';
import { useTask } from '../frame/work.ts';
import { menuFor, usualScenario } from '../setup/menu.ts';
import { ScenarioPicker, type Picked } from '../setup/ScenarioPicker.tsx';
import { filesFor, isOwn, packIn } from '../workshop/own-content.ts';
import { isScenario, onlyIn, orderIn, printAddress, type Product } from './address.ts';
import { CardFields } from './CardFields.tsx';
import { Download } from './Download.tsx';
import { EVERYTHING, habits, optionsFor } from './habits.ts';
import { useOutline } from './outline.ts';
import { PaperFields } from './PaperFields.tsx';
import { KitParts, Products } from './Products.tsx';
import { Proofs } from './Proofs.tsx';
import { usePrintWords } from './words.ts';
import type { Job } from './worker.ts';

export function PrintPage(): ReactNode {
  const words = usePrintWords();
  // The route holds no query, but it changes with the address, which does.
  useRoute();
  const { hash } = location;
  const order = useMemo(() => orderIn(hash, Object.keys(SYSTEMS)[0]!), [hash]);
  const { scenario, product } = order;
  const chosen = useStore(habits);
  const [selection, setSelection] = useState({ ...EVERYTHING, only: onlyIn(hash) });
  const switching = useTask();
  const job = useCallback(
    async (): Promise<Job> => ({
      ...order,
      files: await filesFor([order.scenario, ...order.houseRules]),
      options: optionsFor(order.product, chosen, selection, words.language),
    }),
    [order, chosen, selection, words.language],
  );
  const { outline, problems, stale } = useOutline(job);
  useGameInHand(outline && !stale && !problems && !isOwn(scenario) ? packIn(scenario) : undefined);
  const warnings = problems ? [] : (outline?.warnings ?? []);

  /** One game's cards mean nothing in another. */
  function pick(picked: Picked): void {
    if (packIn(picked.scenario) !== packIn(scenario)) setSelection({ ...selection, only: '' });
    amend(printAddress({ ...picked, product }));
  }

  /** A kit is for one scenario, so a whole set gives way to one. */
  async function switchTo(next: Product): Promise<void> {
    const needsOne = next === 'kit' && !isScenario(scenario);
    amend(
      printAddress({
        ...order,
        product: next,
        scenario: needsOne ? usualScenario(await menuFor(scenario), scenario) : scenario,
      }),
    );
  }

  return (
    <Page section="print" title={words.say('title')}>
      <h1>{words.say('title')}</h1>
      <p className="lead">{words.say('lead')}</p>
      <div className="print">
        <div className="print-order">
          <ScenarioPicker
            picked={order}
            onChange={pick}
            wholePack={words.say('wholeSet')}
            houseRules={isScenario(scenario) ? 'folded' : 'none'}
          />
          <Products product={product} onChange={(next) => switching.run(() => switchTo(next))} />
        </div>
        <div className="print-result">
          <Download product={product} job={job} disabled={problems !== undefined}>
            <h2>{outline?.title ?? words.say('preview')}</h2>
            <p className="quiet" role="status">
              {stale && words.say('layingOut')}
              {!stale &&
                !problems &&
                outline &&
                words.say(`makes.${outline.kind}`, { cards: outline.cards, leaves: outline.leaves.length })}
            </p>
          </Download>
          <Problems title={words.say('cannot')} problems={problems ?? switching.problems} />
          {warnings.length > 0 && (
            <Problems title={words.say('warnings', { count: warnings.length })} problems={warnings} />
          )}
          {outline && (
            <Proofs
              key={`${outline.title} ${outline.kind}`}
              outline={outline}
              stale={stale || problems !== undefined}
            />
          )}
        </div>
        <div className="print-options">
          {product === 'kit' && (
            <KitParts parts={selection.parts} onChange={(parts) => setSelection({ ...selection, parts })} />
          )}
          <CardFields
            product={product}
            only={selection.only}
            onOnly={(only) => setSelection({ ...selection, only })}
          />
          {(product === 'cards' || product === 'kit') && <PaperFields />}
        </div>
      </div>
    </Page>
  );
}
