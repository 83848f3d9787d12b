import '@xterm/xterm/css/xterm.css';
import { api, type TerminalInput } from '@otterbot/shared';
import { FitAddon } from '@xterm/addon-fit';
import { Terminal as Xterm } from '@xterm/xterm';
import { useEffect, useRef, useState } from 'react';
import { linkTo } from '../app/credential.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/status.tsx';
import { divertStyles } from './divert-styles.ts';
import { socketUrl } from './sockets.ts';

const TERMINAL = { ...api.getComputer, path: `${api.getComputer.path}/terminal` } as const;

/** Gives the way to close it. */
function openTerminal(frame: HTMLElement, agentId: string, onEnd: () => void): () => void {
  const restoreStyles = divertStyles();
  const { fontFamily, color, backgroundColor } = getComputedStyle(frame);
  const xterm = new Xterm({
    ...{ fontFamily, fontSize: 13, minimumContrastRatio: 4.5 },
    theme: {
      foreground: color,
      cursor: color,
      background: backgroundColor,
      selectionBackground: '#52cfc166',
    },
  });
  const fit = new FitAddon();
  xterm.loadAddon(fit);
  xterm.open(frame);

  const socket = new WebSocket(socketUrl(linkTo(TERMINAL, { id: agentId })));
  const send = (input: TerminalInput) =>
    socket.readyState === socket.OPEN && socket.send(JSON.stringify(input));
  const resize = new ResizeObserver(() => {
    fit.fit();
    send({ columns: xterm.cols, rows: xterm.rows });
  });
  socket.binaryType = 'arraybuffer';
  socket.onopen = () => {
    resize.observe(frame);
    xterm.focus();
  };
  socket.onmessage = ({ data }) => xterm.write(new Uint8Array(data));
  socket.onclose = onEnd;
  xterm.onData((keys) => send({ keys }));
  return () => {
    Object.assign(socket, { onclose: null, onmessage: null }).close();
    resize.disconnect();
    xterm.dispose();
    restoreStyles();
  };
}

function Session({ agentId, restart }: { agentId: string; restart(): void }) {
  const frame = useRef<HTMLDivElement>(null);
  const [hasEnded, setEnded] = useState(false);
  useEffect(() => openTerminal(frame.current as HTMLElement, agentId, () => setEnded(true)), [agentId]);
  return (
    <div className="flex min-h-80 flex-1 flex-col gap-3 p-3">
      {hasEnded && (
        <Notice action={<Button onClick={restart}>New terminal</Button>}>This terminal has closed.</Notice>
      )}
      <div className="relative flex-1 rounded-xl border bg-bank">
        <div ref={frame} className="absolute inset-3 overflow-hidden bg-bank font-mono text-ink" />
      </div>
    </div>
  );
}

/** The owner's own shell on the workbench. */
export default function Terminal({ agentId }: { agentId: string }) {
  const [count, setCount] = useState(0);
  return <Session key={count} agentId={agentId} restart={() => setCount(count + 1)} />;
}
