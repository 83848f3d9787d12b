import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { Loading } from '../ui/status.tsx';

/**
 * A screen whose script is fetched when it is first shown. React's own `lazy` holds a fallback for
 * 300 ms however soon the script arrives, and does so again for each screen inside another.
 */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  meanwhile: ReactNode = <Loading />,
): ComponentType<Props> {
  let loaded: { default: ComponentType<Props> } | undefined;
  // biome-ignore lint/correctness/noComponentHookFactories: it is called once for each screen, at module level
  return function Lazy(props) {
    const [module, setModule] = useState(loaded);
    const [error, setError] = useState<Error>();
    useEffect(() => {
      load().then((arrived) => {
        loaded = arrived;
        setModule(arrived);
      }, setError);
    }, []);
    if (error) throw error;
    return module ? <module.default {...props} /> : meanwhile;
  };
}
