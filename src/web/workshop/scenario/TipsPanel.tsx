import { useMemo, type ReactNode } from 'react';
import type { Column } from '../../../content/sheets/sheet.ts';
import { valueAt } from '../model/changes.ts';
import { tipForm } from '../model/tips.ts';
import { EntryFields } from '../sheet/EntryFields.tsx';
import { Items } from '../sheet/Items.tsx';
import { useShop, useWorkshopWords } from '../shop.ts';
import { say } from '../words.ts';
import { useLayout } from './layout.ts';

const LESSON: Column[] = [{ field: 'lesson', name: say('tip.lesson'), kind: 'switch', default: false }];
const TIPS: Column = { field: 'tips', name: say('part.tips'), kind: 'nested' };

export function TipsPanel(): ReactNode {
  const words = useWorkshopWords();
  const { bench, reading } = useShop();
  const { scenario, root } = useLayout();
  const form = useMemo(() => tipForm(bench.base, scenario.tips), [bench, scenario.tips]);
  const path = [...root, 'tips'];
  return (
    <div className="shop-fields tips-panel">
      <p className="quiet wide">{words.say('tip.meaning')}</p>
      <EntryFields columns={LESSON} path={root} partial />
      <Items column={TIPS} path={path} value={valueAt(reading.data, path)} form={form} />
    </div>
  );
}
