import { Component, type ReactNode } from 'react';
import type { Problem } from '../../text/problem.ts';
import { Problems } from '../frame/Problems.tsx';
import { problemsIn } from '../worker/errors.ts';

interface Props {
  title: string;
  /** The tab tries again when this changes. */
  text: string;
  children: ReactNode;
}

/** A tab that trips on unfinished work leaves undo, the other tabs and export within reach. */
export class TabBoundary extends Component<Props, { problems?: readonly Problem[] | undefined }> {
  override state: { problems?: readonly Problem[] | undefined } = {};

  static getDerivedStateFromError(error: unknown): { problems: readonly Problem[] } {
    return { problems: problemsIn(error) };
  }

  override componentDidUpdate({ text }: Props): void {
    if (this.state.problems && text !== this.props.text) this.setState({ problems: undefined });
  }

  override render(): ReactNode {
    const { title, children } = this.props;
    return this.state.problems ? <Problems title={title} problems={this.state.problems} /> : children;
  }
}
