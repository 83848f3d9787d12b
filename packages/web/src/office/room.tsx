import { DEFAULT_PACKS, type Pack } from '@otterbot/shared';
import { Canvas } from '@react-three/fiber';
import { ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useHidden } from '../app/use-media.ts';
import { IconButton } from '../ui/button.tsx';
import { cn } from '../ui/cn.ts';
import { Loaded, Loading, Notice } from '../ui/status.tsx';
import { bayAt, planFloor, project, type Size } from './floor-plan.ts';
import { NameTag } from './name-tag.tsx';
import { mostUrgent, type Occupant } from './occupants.ts';
import { Stage } from './stage.tsx';
import { type Models, useModels } from './use-models.ts';

const MOST_DESKS = 100;
const ZOOM = { step: 1.5, mostScale: 160 };

interface ViewProps {
  models: Models;
  occupants: Occupant[];
  onTrouble(message: string): void;
}

/** The canvas stays put and the name tags scroll over it, so moving about is the browser's own scrolling. */
function View({ models, occupants, onTrouble }: ViewProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLUListElement>(null);
  const [size, setSize] = useState<Size>();
  const [zoom, setZoom] = useState(0);
  const [drawn, setDrawn] = useState(false);
  const hidden = useHidden();
  const { scene } = models;
  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const observer = new ResizeObserver(() =>
      setSize({ width: element.offsetWidth, height: element.offsetHeight }),
    );
    observer.observe(element, { box: 'border-box' });
    return () => observer.disconnect();
  }, []);
  const plan = useMemo(
    () => size && planFloor(occupants.length, scene, size),
    [occupants.length, scene, size],
  );
  const scale = (plan?.scale ?? 1) * ZOOM.step ** zoom;

  function zoomBy(steps: number) {
    const view = scroller.current as HTMLElement;
    const x = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    const y = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
    flushSync(() => setZoom(zoom + steps));
    view.scrollTo(x * view.scrollWidth - view.clientWidth / 2, y * view.scrollHeight - view.clientHeight / 2);
  }
  // Leaving the screen loses the context too, but by then the listener is gone.
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const lost = () => onTrouble('The browser stopped drawing in 3D.');
    const element = box.current;
    element?.addEventListener('webglcontextlost', lost, true);
    return () => element?.removeEventListener('webglcontextlost', lost, true);
  }, [onTrouble]);

  return (
    <div ref={box} className="relative min-h-0 flex-1 bg-linear-to-b from-accent-soft to-page">
      <div aria-hidden className="absolute inset-0">
        {plan && (
          <Canvas
            flat
            orthographic
            shadows="percentage"
            camera={{ manual: true }}
            frameloop={hidden ? 'never' : 'demand'}
          >
            <Stage {...{ models, occupants, plan, scale, frame }} onDrawn={() => setDrawn(true)} />
          </Canvas>
        )}
      </div>
      {!drawn && (
        <div className="absolute inset-0 flex">
          <Loading />
        </div>
      )}
      <div
        ref={scroller}
        data-scroller
        className={cn('absolute inset-0 flex overflow-auto', !drawn && 'invisible')}
      >
        {plan && (
          <ul
            ref={frame}
            aria-label="Desks"
            className="relative m-auto shrink-0"
            style={{
              width: Math.floor(plan.frame.width * scale),
              height: Math.floor(plan.frame.height * scale),
            }}
          >
            {occupants.map((bot, index) => {
              const [x, y] = project(plan.yaw, bayAt(plan, scene, index));
              const at: [number, number] = [(x - plan.frame.left) * scale, (y - plan.frame.top) * scale];
              return <NameTag key={bot.id} {...{ bot, scene, at, scale }} />;
            })}
          </ul>
        )}
      </div>
      <div className="absolute right-3 bottom-3 z-3 flex rounded-lg border bg-surface shadow-raised">
        <IconButton label="Zoom out" icon={ZoomOut} disabled={zoom === 0} onClick={() => zoomBy(-1)} />
        <IconButton
          label="Zoom in"
          icon={ZoomIn}
          disabled={scale >= ZOOM.mostScale}
          onClick={() => zoomBy(1)}
        />
      </div>
    </div>
  );
}

export default function Room({
  occupants,
  packs,
  sceneId,
  onTrouble,
}: Omit<ViewProps, 'models'> & { packs: Pack[]; sceneId: string }) {
  const seated = useMemo(() => mostUrgent(occupants, MOST_DESKS), [occupants]);
  const models = useModels(
    packs,
    sceneId,
    seated.map(({ avatar }) => avatar ?? DEFAULT_PACKS.workers),
  );
  const crowded =
    seated.length < occupants.length &&
    `The ${MOST_DESKS} busiest of ${occupants.length} bots have a desk. The roster has them all.`;
  const notices = [...(models.data?.problems ?? []), crowded].filter(Boolean);
  return (
    <>
      {notices.length > 0 && (
        <div className="bg-accent-soft px-3 pt-3">
          <Notice tone="warn">{notices.slice(0, 3).join('\n')}</Notice>
        </div>
      )}
      <Loaded read={models}>
        {(data) => <View models={data} occupants={seated} onTrouble={onTrouble} />}
      </Loaded>
    </>
  );
}
