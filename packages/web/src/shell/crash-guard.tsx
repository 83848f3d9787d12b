import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Empty } from '../ui/status.tsx';

interface CrashGuardProps {
  /** When this changes, the children get another try. */
  place?: string;
  children: ReactNode;
}

/** Stands in for a screen that threw, or whose script could not be fetched. */
export class CrashGuard extends Component<CrashGuardProps, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override componentDidUpdate({ place }: CrashGuardProps, before: { error?: Error }) {
    if (before.error && place !== this.props.place) this.setState({ error: undefined });
  }

  override render() {
    if (!this.state.error) return this.props.children;
    const reload = <Button onClick={() => location.reload()}>Reload</Button>;
    return (
      <Empty icon={TriangleAlert} title="This screen could not be shown" action={reload}>
        Your bots carry on regardless. {this.state.error.message}
      </Empty>
    );
  }
}
