import { useState, type ReactNode } from 'react';
import type { Task } from '../../frame/work.ts';
import { workshopAddress } from '../../workshop/address.ts';
import { useLabWords } from '../messages.ts';
import { inLab, noteNewProject } from '../session.ts';

/** Keeps a pricing's costs as a project, which can then be ticked as a house rule anywhere. */
export function NewCosts({ task }: { task: Task }): ReactNode {
  const words = useLabWords();
  const [project, setProject] = useState<string>();
  const take = async (): Promise<void> => {
    const { name, text } = await inLab((lab) => lab.download('yaml', words.language));
    const { adopt, projectIn } = await import('../../workshop/model/opening.ts');
    setProject(await adopt(projectIn({ text, versions: [] }, name)));
    noteNewProject();
  };
  return (
    <p role="status">
      {project ? (
        <>
          {words.say('costs.taken')} <a href={workshopAddress(project)}>{words.say('costs.open')}</a>
        </>
      ) : (
        <button type="button" className="primary" onClick={() => task.run(take)}>
          {words.say('costs.take')}
        </button>
      )}
    </p>
  );
}
