import { useEffect, useState } from 'react';
import { inHand } from '../frame/in-hand.ts';
import { packIn } from '../workshop/own-content.ts';
import { errandIn, playtestAddress, takesWholePack, type Errand, type Tool } from './address.ts';
import { scenarioIn } from './request.ts';
import { forgetProblems, session, startRun } from './session.ts';

/** Browsers limit how often an address may change, so it follows only once the typing rests. */
const REST_MILLISECONDS = 250;

const isHere = (): boolean => /^#\/playtest\b/.test(location.hash);

let gameOnLeaving: string | undefined;

/** An address that names nothing goes back to the last run, unless the reader has since turned to another game. */
function errandHere(): Errand {
  const errand = errandIn(location.hash);
  const last = session.get().current?.errand;
  if (errand.scenario !== '') return errand;
  const { game } = inHand.get();
  return last && game === gameOnLeaving ? { ...last, run: true } : { ...errand, scenario: game ?? '' };
}

/** It names only a game, or nothing. The page then fills in the usual scenario. */
export function lacksScenario({ tool, scenario }: Errand): boolean {
  return takesWholePack(tool) ? scenario === '' : !scenarioIn(scenario);
}

/** The same question, put to another tool. `usual` is the scenario to play if it had a whole pack. */
export function withTool(errand: Errand, tool: Tool, usual: string): Errand {
  const pack = packIn(errand.scenario);
  const scenario = takesWholePack(tool) ? pack : errand.scenario === pack ? usual : errand.scenario;
  const { houseRules, set, seed } = errand;
  return { ...errandIn(''), tool, scenario, houseRules, set, seed };
}

export interface ErrandInHand {
  errand: Errand;
  change: (change: Partial<Errand>) => void;
  run: (change?: Partial<Errand>) => void;
}

/** The form's choices, which the address follows. An address that says so starts its run. */
export function useErrand(): ErrandInHand {
  const [errand, setErrand] = useState(errandHere);
  useEffect(() => {
    const arrive = (): void => {
      if (!isHere()) return;
      const here = errandHere();
      setErrand(here);
      forgetProblems();
      if (here.run && !lacksScenario(here)) void startRun(here, { resume: true });
    };
    arrive();
    addEventListener('hashchange', arrive);
    return () => {
      removeEventListener('hashchange', arrive);
      gameOnLeaving = inHand.get().game;
    };
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => {
      if (isHere() && errand.scenario) history.replaceState(null, '', playtestAddress(errand));
    }, REST_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [errand]);
  return {
    errand,
    change(change) {
      forgetProblems();
      setErrand((last) => ({ ...last, ...change, run: false }));
    },
    run(change) {
      const next = { ...errand, ...change, run: true };
      setErrand(next);
      history.replaceState(null, '', playtestAddress(next));
      void startRun(next);
    },
  };
}
