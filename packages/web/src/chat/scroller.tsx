import { ArrowDown } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { IconButton } from '../ui/button.tsx';

const AT_END_PX = 40;
const NEAR_START_PX = 600;

interface ScrollerProps {
  /** Changes when content is added above. */
  firstKey: unknown;
  /** Changes when the reader is to be taken to the end, wherever they are. */
  jumpKey: unknown;
  onNearStart(): void;
  children: ReactNode;
}

/** Follows its content as it grows, unless the reader has scrolled up. */
export function Scroller({ firstKey, jumpKey, onNearStart, children }: ScrollerProps) {
  const view = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const position = useRef({ following: true, top: 0, height: 0 }).current;
  const [away, setAway] = useState(false);

  function follow(following: boolean) {
    position.following = following;
    setAway(!following);
  }

  function jump() {
    follow(true);
    view.current?.scrollTo({ top: view.current.scrollHeight });
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: jumpKey is the signal
  useLayoutEffect(jump, [jumpKey]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: firstKey is the signal
  useLayoutEffect(() => {
    const element = view.current;
    if (element && !position.following) element.scrollTop += element.scrollHeight - position.height;
  }, [firstKey]);

  useLayoutEffect(() => {
    const element = view.current;
    if (!element || !content.current) return;
    const observer = new ResizeObserver(() => {
      position.height = element.scrollHeight;
      // A scroll upwards may not have been reported yet.
      const leaving =
        element.scrollTop < Math.min(position.top, element.scrollHeight - element.clientHeight) - 1;
      if (!position.following)
        return setAway(element.scrollHeight - element.scrollTop - element.clientHeight > 1);
      if (leaving) return;
      element.scrollTop = element.scrollHeight;
      position.top = element.scrollTop;
    });
    observer.observe(element);
    observer.observe(content.current);
    return () => observer.disconnect();
  }, [position]);

  function onScroll({ scrollTop, scrollHeight, clientHeight }: HTMLElement) {
    const fromEnd = scrollHeight - scrollTop - clientHeight;
    const upwards = scrollTop < position.top && fromEnd > 1;
    position.top = scrollTop;
    if (upwards) follow(false);
    else if (fromEnd < AT_END_PX) follow(true);
    if (upwards && scrollTop < NEAR_START_PX) onNearStart();
  }

  return (
    <div className="relative min-h-0 flex-1">
      <div
        ref={view}
        role="log"
        aria-label="Messages"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        tabIndex={0}
        className="relative h-full overflow-y-auto -outline-offset-2 [overflow-anchor:none]"
        onScroll={(event) => onScroll(event.currentTarget)}
        // Someone who opens a row wants to read it from its top.
        onClickCapture={(event) => {
          if ((event.target as Element).closest('[aria-expanded=false]')) position.following = false;
        }}
      >
        <div ref={content} className="mx-auto flex max-w-column flex-col gap-3 px-4 pt-3 pb-6">
          {children}
        </div>
      </div>
      {away && (
        <IconButton
          look="plain"
          label="Go to the latest"
          icon={ArrowDown}
          className="absolute inset-x-0 bottom-3 mx-auto rounded-full shadow-float"
          onClick={jump}
        />
      )}
    </div>
  );
}
