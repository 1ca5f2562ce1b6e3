import { Component, type ReactNode } from 'react';
import type { Problem } from '../../text/problem.ts';
import { problemsIn } from '../worker/errors.ts';
import { Waiting } from './Page.tsx';

interface State {
  problems?: readonly Problem[];
}

/** Turns a page that throws, or whose script will not load, into a message and a way back. */
export class Boundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { problems: problemsIn(error) };
  }

  override render(): ReactNode {
    return this.state.problems ? <Waiting problems={this.state.problems} /> : this.props.children;
  }
}
