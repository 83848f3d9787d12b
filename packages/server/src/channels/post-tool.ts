import { hash } from 'node:crypto';
import { on } from 'node:events';
import { basename } from 'node:path';
import { CHANNEL_SERVICES, LIMITS } from '@otterbot/shared';
import { z } from 'zod';
import { Fault } from '../core/errors.ts';
import { oneLine } from '../core/text.ts';
import type { OpenFolder } from '../files/tools.ts';
import { readAndClose } from '../files/working-folder.ts';
import type { BlobStore } from '../storage/blob-store.ts';
import { stricter } from '../tools/policy.ts';
import { defineTool, type Tool, type ToolContext, type ToolResult } from '../tools/tool.ts';
import type { Address, ChannelStore } from './channel-store.ts';
import type { Outbox, OutboxRow } from './outbox.ts';
import type { Replies } from './replies.ts';
import { MAY_HAVE_ARRIVED } from './sender.ts';

export interface PostDeps {
  store: ChannelStore;
  outbox: Outbox;
  replies: Replies;
  blobs: BlobStore;
  openFolder: OpenFolder;
}

const MAX_FILES = 5;

const Input = z.object({
  text: z.string().trim().min(1).max(LIMITS.promptChars),
  channel: z.string().optional().describe('Omit for the owner'),
  files: z.array(z.string()).max(MAX_FILES).optional().describe('Paths'),
});

function resultOf({ status, error = '', partsSent }: OutboxRow): ToolResult {
  if (status === 'sent') return { text: 'Sent.' };
  if (status === 'failing')
    return { text: `Not delivered yet. It will be tried again, so do not resend it. ${error}`, unsure: true };
  if (error.startsWith(MAY_HAVE_ARRIVED)) return { text: `Outcome unknown. ${error}`, unsure: true };
  if (partsSent > 0) return { text: `Only its start was delivered. ${error}`, unsure: true };
  return { text: `Not delivered. ${error}`, failed: true };
}

export function createPostTool(
  { store, outbox, replies, blobs, openFolder }: PostDeps,
  isLive: () => boolean,
): Tool {
  /** Always their direct messages: the request may have come from a channel that others read. */
  function ownerFor(runId: string): Address | undefined {
    const [origin] = replies.originsOf(runId);
    const paired = store.paired().sort((a, b) => Number(b.notify) - Number(a.notify));
    const own = paired.find(({ service }) => service === origin?.service) ?? paired[0];
    return own && { service: own.service, place: own.owner.place };
  }

  function addressOf(name: string | undefined, runId: string): Address {
    const address = name ? store.named().get(name) : ownerFor(runId);
    if (address) return address;
    const known = [...store.named().keys()].join(', ') || 'none';
    throw new Fault(
      'not_found',
      name ? `There is no channel "${name}". There are: ${known}.` : 'No chat app is paired.',
    );
  }

  /** Stop takes back what has not gone yet. */
  async function outcomeOf({ service }: Address, { callId, signal }: ToolContext): Promise<ToolResult> {
    const current = () => outbox.find(service, callId);
    try {
      for await (const _ of on(outbox, 'changed', { signal, close: ['dropped'] }))
        if (current()?.status !== 'waiting') break;
    } catch (error) {
      const row = current();
      if (row?.status === 'waiting') outbox.update(row.id, { status: 'discarded' });
      throw error;
    }
    const row = current();
    return row && row.status !== 'waiting'
      ? resultOf(row)
      : { text: 'Outcome unknown: a chat app was disconnected or paired anew.', unsure: true };
  }

  return defineTool({
    name: 'chat_post',
    description:
      "Send text and files to the owner's chat app, or to a named channel. Your reply needs no call.",
    input: Input,
    available: () => store.paired().length > 0,
    lane: () => 'chat_post',
    prepare({ text, channel, files: paths = [] }, context) {
      if (!isLive())
        throw new Fault('unavailable', 'Chat apps are connected only while `otterbot start` runs.');
      const { agent, conversationId, callId } = context;
      const name = channel?.trim().toLowerCase().replace(/^#/, '');
      const address = addressOf(name, context.runId);
      const { label, fileMiB } = CHANNEL_SERVICES[address.service];
      const folder = openFolder(context.folder);
      const files = paths.map((path) => {
        const place = folder.locate(path);
        return { path: place.path, data: readAndClose(folder.open(place), place.path, fileMiB * 2 ** 20) };
      });
      const whom = `${name ? `#${name}` : 'you'} in ${label}`;
      return {
        effect: {
          kind: stricter(agent, name ? 'chat-post' : 'chat-owner', files.length > 0 && 'file-read'),
          // With the id, so that a standing rule does not follow the name to another channel.
          target: `${whom} (${address.place})`,
          summary: `Post "${oneLine(text, 60)}" to ${whom}`,
          fields: () => [
            { label: 'To', text: whom },
            { label: 'Text', text },
            ...files.map(({ path, data }) => ({ label: 'File', text: `${path} (${data.length} bytes)` })),
          ],
          boundTo: files.map(({ data }) => hash('sha256', data)),
          outward: true,
          repeatable: false,
        },
        async execute() {
          const owner = { agentId: agent.id, conversationId };
          const parts = await Promise.all(
            files.map(async ({ path, data }) => ({
              text: '',
              file: { name: basename(path), blobId: await blobs.put(owner, data) },
            })),
          );
          context.signal.throwIfAborted();
          outbox.say(address, { ...owner, key: callId, once: Boolean(name) }, text, parts);
          return outcomeOf(address, context);
        },
      };
    },
  });
}
