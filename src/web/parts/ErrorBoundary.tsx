import { Component, type ReactNode } from 'react';
import { messageOf } from './error-message.ts';
import { Loading } from './Loading.tsx';

interface Failure {
  readonly problem?: string;
}

/** Turns an error in a page, such as a refusal of its address, into a sentence and a way home. */
export class ErrorBoundary extends Component<{ readonly children: ReactNode }, Failure> {
  override state: Failure = {};

  static getDerivedStateFromError(error: unknown): Failure {
    return { problem: messageOf(error) };
  }

  override render(): ReactNode {
    const { problem } = this.state;
    return problem === undefined ? this.props.children : <Loading problem={problem} />;
  }
}
