import { openCatalogue } from 'sandtable/node';
import { attempt, type Outcome, type Trial } from './trial.ts';

const catalogue = await openCatalogue();

export default function work(trial: Trial): Promise<Outcome> {
  return attempt(catalogue, trial);
}
