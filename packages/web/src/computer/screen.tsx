import RFB from '@novnc/novnc';
import { api, type SandboxKind } from '@otterbot/shared';
import { Maximize2, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useApp } from '../app/app.ts';
import { linkTo } from '../app/credential.ts';
import { useMedia } from '../app/use-media.ts';
import { LastScreenshot } from '../replay/screenshot.tsx';
import { IconButton } from '../ui/button.tsx';
import { cn } from '../ui/cn.ts';
import { Loading, Problem } from '../ui/status.tsx';
import { socketUrl } from './sockets.ts';
import { Typist } from './typist.tsx';

interface ScreenProps {
  agentId: string;
  sandbox: SandboxKind;
  inControl: boolean;
}

function Viewer({ agentId, sandbox, inControl, retry }: ScreenProps & { retry(): void }) {
  const { client } = useApp();
  const frame = useRef<HTMLDivElement>(null);
  const [connected, setConnected] = useState<RFB>();
  const [error, setError] = useState<Error>();
  const [zoomed, setZoomed] = useState(false);
  const isTouch = useMedia('(pointer: coarse)');
  useEffect(() => {
    const place = { id: agentId, sandbox };
    const left = new AbortController();
    async function connect() {
      const credentials = await client.openScreen(place);
      if (left.signal.aborted || !frame.current) return;
      const rfb = new RFB(frame.current, socketUrl(linkTo(api.openScreen, place)), { credentials });
      Object.assign(rfb, { viewOnly: !inControl, scaleViewport: true, background: 'none' });
      const hangUp = () => rfb.disconnect();
      left.signal.addEventListener('abort', hangUp);
      rfb.addEventListener('connect', () => {
        setConnected(rfb);
        if (inControl) rfb.focus();
      });
      rfb.addEventListener('disconnect', () => {
        left.signal.removeEventListener('abort', hangUp);
        setConnected(undefined);
        setError(new Error('The connection to the screen was lost.'));
      });
    }
    connect().catch(setError);
    return () => left.abort();
  }, [client, agentId, sandbox, inControl]);

  function zoom(rfb: RFB) {
    // noVNC takes every touch, so a finger cannot scroll: it drags the view instead, and a tap still clicks.
    const drags = !zoomed && isTouch;
    Object.assign(rfb, { scaleViewport: zoomed, clipViewport: drags, dragViewport: drags });
    setZoomed(!zoomed);
  }

  return (
    <div className="flex flex-col gap-3 p-3">
      <Problem error={error} retry={retry} />
      {error && <LastScreenshot agentId={agentId} />}
      <figure
        aria-label={sandbox === 'browser' ? 'Live browser' : 'Live desktop'}
        aria-busy={!connected}
        hidden={Boolean(error)}
        className={cn(
          'relative mx-auto aspect-16/10 w-full max-w-[min(80rem,max(100dvh-17rem,12rem)*1.6)] overflow-hidden rounded-xl border bg-wash shadow-raised',
          inControl && 'outline-2 outline-accent',
          zoomed && 'max-sm:aspect-square',
        )}
      >
        <div ref={frame} className="absolute inset-0" />

        {!connected && !error && (
          <div className="absolute inset-0 flex">
            <Loading />
          </div>
        )}
      </figure>
      {connected && (
        <div className="flex flex-wrap items-center gap-2">
          {inControl && <Typist press={(keysym) => connected.sendKey(keysym, null)} />}
          <div className="ml-auto flex">
            <IconButton
              label={zoomed ? 'Fit the screen' : 'Actual size'}
              icon={zoomed ? ZoomOut : ZoomIn}
              onClick={() => zoom(connected)}
            />
            {document.fullscreenEnabled && (
              <IconButton
                label="Full screen"
                icon={Maximize2}
                onClick={() => frame.current?.requestFullscreen().then(() => connected.focus())}
              />
            )}
          </div>
        </div>
      )}
    </div>
  );
}

/** A sandbox's display, live. It connects afresh when control changes hands, since the password does too. */
export default function Screen(props: ScreenProps) {
  const [attempt, setAttempt] = useState(0);
  const key = [props.sandbox, props.inControl, attempt].join();
  return <Viewer key={key} {...props} retry={() => setAttempt(attempt + 1)} />;
}
