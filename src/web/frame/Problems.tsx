import type { ReactNode } from 'react';
import { describeProblem, type Problem } from '../../text/problem.ts';
import { useWords } from './words.ts';

interface Props {
  title: string;
  problems: readonly Problem[] | undefined;
}

export function Problems({ title, problems }: Props): ReactNode {
  const { language } = useWords();
  if (!problems) return null;
  return (
    <div className="problems" role="alert">
      <strong>{title}</strong>
      <ul>
        {problems.map((problem, index) => (
          <li key={index}>{describeProblem(problem, language)}</li>
        ))}
      </ul>
    </div>
  );
}
