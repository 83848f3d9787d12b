import type { Scene } from '@otterbot/shared';
import { useFrame, useThree } from '@react-three/fiber';
import { type RefObject, useEffect, useMemo } from 'react';
import { DirectionalLight, type OrthographicCamera } from 'three';
import { useHidden, useIsDark, useMedia } from '../app/use-media.ts';
import { type FloorPlan, PITCH } from './floor-plan.ts';
import { Furniture } from './furniture.tsx';
import { Letters } from './letters.tsx';
import { createPaint } from './models.ts';
import { Monitors } from './monitors.tsx';
import type { Occupant } from './occupants.ts';
import { Otters } from './otters.tsx';
import { useLetters } from './use-letters.ts';
import type { Models } from './use-models.ts';
import { useDisposed } from './use-redraw.ts';

function Daylight({ scene, plan, time }: { scene: Scene; plan: FloorPlan; time: 'day' | 'night' }) {
  const { sky, ground, sun } = scene[time];
  const [x, z] = [plan.columns, plan.rows].map((bays) => ((bays - 1) * scene.bay) / 2) as [number, number];
  const reach = Math.hypot(x, z) + scene.bay + scene.margin * 1.5;
  const light = useMemo(() => {
    const made = new DirectionalLight();
    made.position.set(x + reach * 0.3, reach * 1.2, z + reach * 0.8);
    made.target.position.set(x, 0, z);
    made.target.updateMatrixWorld();
    Object.assign(made.shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      far: reach * 3,
    });
    Object.assign(made.shadow, { bias: -0.0012, radius: 3 }).mapSize.set(2048, 2048);
    return made;
  }, [x, z, reach]);
  return (
    <>
      <hemisphereLight args={[sky, ground, 2.15]} />
      <primitive object={useDisposed(light)} color={sun} intensity={1.35} castShadow />
    </>
  );
}

export interface StageProps {
  models: Models;
  occupants: Occupant[];
  plan: FloorPlan;
  scale: number;
  /** The name tags lie in this box, which is the plan's frame and scrolls over the canvas. */
  frame: RefObject<HTMLElement | null>;
  onDrawn(): void;
}

/** All that is drawn: the room, the otters, the monitors, and two meshes for letters. */
export function Stage({ models, occupants, plan, scale, frame, onDrawn }: StageProps) {
  const { scene, environment, rigs } = models;
  const paint = useDisposed(useMemo(createPaint, []));
  const time = useIsDark() ? 'night' : 'day';
  const calm = useMedia('(prefers-reduced-motion: reduce)');
  const hidden = useHidden();
  const letters = useLetters();
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => invalidate());
  useEffect(() => {
    const redraw = () => invalidate();
    const scroller = frame.current?.closest('[data-scroller]');
    scroller?.addEventListener('scroll', redraw);
    return () => scroller?.removeEventListener('scroll', redraw);
  }, [frame, invalidate]);

  // With a priority, drawing is left to this callback, which comes after the others.
  useFrame(({ gl, scene: world, camera }) => {
    const tags = frame.current?.getBoundingClientRect();
    if (hidden || !tags) return;
    const view = gl.domElement.getBoundingClientRect();
    const left = plan.frame.left + (view.left - tags.left) / scale;
    const top = -plan.frame.top - (view.top - tags.top) / scale;
    const edges = { left, top, right: left + view.width / scale, bottom: top - view.height / scale };
    camera.position.set(0, 0, 0);
    camera.rotation.set(-PITCH, plan.yaw, 0, 'YXZ');
    const depth = (plan.columns + plan.rows + 4) * scene.bay + scene.margin * 4;
    Object.assign(camera as OrthographicCamera, edges, { near: -depth, far: depth }).updateProjectionMatrix();
    gl.render(world, camera);
    onDrawn();
  }, 1);

  const shared = { scene, plan, occupants };
  return (
    <>
      <Daylight scene={scene} plan={plan} time={time} />
      <Furniture {...{ scene, plan, environment, time, paint }} desks={occupants.length} />
      <Otters {...shared} rigs={rigs} paint={paint} calm={calm} />
      <Monitors {...shared} />
      <Letters {...shared} letters={letters} calm={calm} />
    </>
  );
}
