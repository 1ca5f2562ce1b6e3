import type { ReactNode } from 'react';
import { downloadReport } from '../frame/download-report.ts';
import { useWords } from '../frame/words.ts';
import { TaskButton } from './venue.tsx';

/** For a battle that this browser keeps. */
export function ReportButton({ id }: { id: string }): ReactNode {
  const words = useWords();
  return <TaskButton label={words.say('report')} work={() => downloadReport(id, words.language)} />;
}
