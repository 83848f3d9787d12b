import '@xterm/xterm/css/xterm.css';
import { api, type TerminalInput } from '@otterbot/shared';
import { FitAddon } from '@xterm/addon-fit';
import { Terminal as Xterm } from '@xterm/xterm';
import { useEffect, useRef, useState } from 'react';
import { linkTo } from '../app/credential.ts';
import { useIsDark } from '../app/use-media.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/status.tsx';
import { divertStyles } from './divert-styles.ts';
import { socketUrl } from './sockets.ts';

const TERMINAL = { ...api.getComputer, path: `${api.getComputer.path}/terminal` } as const;
const FONT = { fontFamily: '"JetBrains Mono Variable", monospace', fontSize: 13 };
/** What a phone's keyboard lacks. */
const KEYS = { 'Ctrl C': '\x03', Esc: '\x1b', Tab: '\t', Up: '\x1b[A', Down: '\x1b[B' };

// xterm.js measures its cells once, in whichever font is there.
await Promise.allSettled([document.fonts.load(`1em ${FONT.fontFamily}`)]);

function openTerminal(frame: HTMLElement, agentId: string, onEnd: () => void) {
  const restoreStyles = divertStyles();
  const xterm = new Xterm({ ...FONT, minimumContrastRatio: 4.5 });
  const fit = new FitAddon();
  xterm.loadAddon(fit);
  xterm.open(frame);

  const socket = new WebSocket(socketUrl(linkTo(TERMINAL, { id: agentId })));

  // Keys typed while it connects wait for it.
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve));
  const send = (input: TerminalInput) => opened.then(() => socket.send(JSON.stringify(input)));
  const resize = new ResizeObserver(() => {
    // Behind another pane it has no size, and keeps the one that it had.
    if (frame.clientWidth === 0) return;
    fit.fit();
    send({ columns: xterm.cols, rows: xterm.rows });
  });
  resize.observe(frame);
  socket.binaryType = 'arraybuffer';
  socket.onmessage = ({ data }) => xterm.write(new Uint8Array(data));
  socket.onclose = onEnd;
  xterm.onData((keys) => send({ keys }));
  function close() {
    Object.assign(socket, { onclose: null, onmessage: null }).close();
    resize.disconnect();
    xterm.dispose();
    restoreStyles();
  }
  return { xterm, close };
}

interface TerminalProps {
  agentId: string;
  hidden: boolean;
}

function Session({ agentId, hidden, restart }: TerminalProps & { restart(): void }) {
  const frame = useRef<HTMLDivElement>(null);
  const [xterm, setXterm] = useState<Xterm>();
  const [hasEnded, setEnded] = useState(false);
  const isDark = useIsDark();
  useEffect(() => {
    const opened = openTerminal(frame.current as HTMLElement, agentId, () => setEnded(true));
    setXterm(opened.xterm);
    return opened.close;
  }, [agentId]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the frame's colours change with isDark
  useEffect(() => {
    const { color, backgroundColor: background } = getComputedStyle(frame.current as HTMLElement);
    const theme = { foreground: color, cursor: color, cursorAccent: background, background };
    if (xterm) xterm.options.theme = { ...theme, selectionBackground: '#52cfc166' };
  }, [xterm, isDark]);
  useEffect(() => {
    if (!hidden) xterm?.focus();
  }, [xterm, hidden]);

  return (
    <div hidden={hidden} className="flex min-h-48 flex-1 flex-col gap-3 p-3">
      {hasEnded && (
        <Notice action={<Button onClick={restart}>New terminal</Button>}>This terminal has closed.</Notice>
      )}
      <div className="relative flex-1 rounded-xl border bg-bank">
        <div ref={frame} className="absolute inset-3 overflow-hidden bg-bank text-ink" />
      </div>
      <div className="hidden gap-2 pointer-coarse:flex">
        {Object.entries(KEYS).map(([label, keys]) => (
          <Button
            key={label}
            className="flex-1 px-0"
            // The focus stays in the terminal, and so the phone's keyboard stays up.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => xterm?.input(keys)}
          >
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}

/** The owner's own shell on the workbench. It runs on while it is hidden. */
export default function Terminal(props: TerminalProps) {
  const [count, setCount] = useState(0);
  return <Session key={count} {...props} restart={() => setCount(count + 1)} />;
}
