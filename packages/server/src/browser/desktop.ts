import type { Logger } from 'pino';
import type { Computers } from '../computers/computers.ts';
import type { Guest } from '../computers/guest.ts';
import type { Sync } from '../computers/shell/mirrors.ts';
import { workbenchKind } from '../computers/workbench-kind.ts';
import { Fault } from '../core/errors.ts';
import type { PreparedCall, ToolContext } from '../tools/tool.ts';
import { type DesktopInput, spotIfAny } from './inputs.ts';
import type { Replay } from './replay.ts';
import { DesktopView } from './replies.ts';
import { hasHandle } from './sign-in.ts';

export interface DesktopDeps {
  computers: Computers;
  replay: Replay;
  log: Logger;
  sync(guest: Guest, context: ToolContext): Promise<Sync>;
}

const ANSWER_MS = 120_000;

/** The workbench's programs see the mirror of the working folder, so what they save is copied back. */
export function prepareDesktop(deps: DesktopDeps, input: DesktopInput, context: ToolContext): PreparedCall {
  const { action, value } = input;
  if (hasHandle(value ?? '')) throw new Fault('forbidden', 'A secret can be typed only in the browser.');
  if (!value && (action === 'type' || action === 'key'))
    throw new Fault('invalid', `Give what to ${action === 'key' ? 'press' : 'type'} as value.`);
  const request = {
    action,
    text: value,
    spot: spotIfAny(input),
    to: spotIfAny({ index: input.to, x: input.toX, y: input.toY }),
  };
  const summary = `Desktop: ${action.replace('_', ' ')}${action === 'key' ? ` ${value}` : ''}`;
  return {
    effect: {
      kind: workbenchKind(context.agent, action === 'look' ? ['file-read'] : ['file-write', 'file-read']),
      target: JSON.stringify(request),
      summary,
      reads: 'The working folder, from its desktop',
      repeatable: action === 'look',
    },
    execute: () =>
      deps.computers.use(context, 'workbench', async (guest, signal) => {
        const sync = await deps.sync(guest, { ...context, signal });
        await sync.copyIn();
        const { text, image } = await guest.call(
          'desktop',
          request,
          DesktopView,
          AbortSignal.any([signal, AbortSignal.timeout(ANSWER_MS)]),
        );
        await sync.copyBack(true);
        const { written, deleted, notes } = sync.copied;
        const picture = { mediaType: 'image/png' as const, data: Buffer.from(image) };
        const step = deps.replay.add(context, { summary, url: '', failed: false });
        deps.replay.illustrate(step, picture).catch((err) => deps.log.warn({ err }, 'screenshot not stored'));
        return {
          text: [
            ...written.map((path) => `Saved ${path}.`),
            ...deleted.map((path) => `Deleted ${path}.`),
            ...notes,
            text,
          ].join('\n'),
          images: [{ name: 'desktop.png', ...picture }],
          isView: true,
          details: written.length > 0 ? { files: written } : undefined,
        };
      }),
  };
}
