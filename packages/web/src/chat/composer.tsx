import { type Accepted, type AgentSummary, isActive, type Run } from '@otterbot/shared';
import { ArrowUp, Paperclip, Square, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useAction, useDraft } from '../app/hooks.ts';
import { encodeFile } from '../app/read-file.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { cn } from '../ui/cn.ts';
import { Form } from '../ui/form.tsx';
import { Notice } from '../ui/status.tsx';
import { useAttachments } from './use-attachments.ts';

/** A message's key changes only when the message does, so sending it again cannot double it. */
interface Unsent {
  text: string;
  key: string;
}

const unsent = (text: string): Unsent => ({
  text,
  key: crypto.getRandomValues(new Uint32Array(4)).join('-'),
});
const hasKeyboard = () => matchMedia('(pointer: fine)').matches;

interface ComposerProps {
  bot: AgentSummary;
  conversationId?: string;
  run?: Run;
  /** Offered while nothing is typed. Choosing one types it. */
  starters?: string[];
  onSent(accepted: Accepted): void;
}

export function Composer({ bot, conversationId, run, starters = [], onSent }: ComposerProps) {
  const [draft, setDraft] = useDraft<Unsent>(`message ${bot.id} ${conversationId}`);
  const text = draft?.text ?? '';
  const attachments = useAttachments(() => setDraft(unsent(text)));
  const input = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const sendable = text.trim() !== '' || attachments.files.length > 0;
  const stop = useAction((client, id: string) => client.stopRun({ id }));
  const send = useAction(
    async (client) => {
      const files = await Promise.all(attachments.files.map(encodeFile));
      const body = { text, conversationId, idempotencyKey: draft?.key, attachments: files };
      const accepted = await client.sendMessage({ id: bot.id, body });
      attachments.remove(attachments.files);
      setDraft(undefined);
      return accepted;
    },
    { inline: true },
  );
  const problem = attachments.problem ?? (send.error && `Not sent. ${send.error.message}`);

  function submit() {
    if (sendable && !send.isPending) send.mutate(undefined, { onSuccess: onSent });
  }

  useEffect(() => {
    // Beside a computer it can appear by itself, and must not take the rest of a password that is being typed.
    const isTyping = document.activeElement?.matches('input, textarea, canvas');
    if (hasKeyboard() && !isTyping) input.current?.focus();
  }, []);

  return (
    <Form onSubmit={submit} className="mx-auto w-full max-w-column gap-2 px-3 pb-3 sm:px-4 sm:pb-4">
      <div className={cn('flex flex-wrap justify-center gap-2 empty:hidden', sendable && 'invisible')}>
        {starters.map((starter) => (
          <Button
            key={starter}
            className="max-w-full rounded-full border-line font-normal text-muted"
            onClick={() => {
              setDraft(unsent(starter));
              input.current?.focus();
            }}
          >
            <span className="truncate">{starter}</span>
          </Button>
        ))}
      </div>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <div
        className={cn(
          'rounded-2xl border border-edge bg-surface shadow-raised has-[textarea:focus]:border-accent',
          attachments.dragging && 'border-accent border-dashed bg-accent-soft',
        )}
      >
        <div className="flex flex-wrap gap-1.5 px-3 pt-3 empty:hidden">
          {attachments.files.map((file, index) => (
            <Button
              // biome-ignore lint/suspicious/noArrayIndexKey: pasted images all have one name
              key={index}
              aria-label={`Remove ${file.name}`}
              className="max-w-full"
              disabled={send.isPending}
              onClick={() => attachments.remove([file])}
            >
              <span className="truncate">{file.name}</span>
              <X className="text-muted" />
            </Button>
          ))}
        </div>
        <textarea
          ref={input}
          rows={1}
          aria-label="Message"
          placeholder={attachments.dragging ? 'Drop files to attach them' : `Message ${bot.name}`}
          className="field-sizing-content block max-h-[35dvh] w-full resize-none px-4 pt-3 pb-1 text-read outline-none pointer-coarse:text-lg"
          value={text}
          readOnly={send.isPending}
          onChange={(event) => setDraft(unsent(event.target.value))}
          onPaste={(event) => {
            // Office programs put a picture of the selection beside its text; the text is what was meant.
            if (event.clipboardData.files.length === 0 || event.clipboardData.types.includes('text/rtf'))
              return;
            event.preventDefault();
            attachments.add(event.clipboardData.files);
          }}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || !hasKeyboard())
              return;
            event.preventDefault();
            submit();
          }}
        />
        <div className="flex items-center gap-1.5 p-2 pt-1">
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={(event) => {
              attachments.add(event.target.files);
              event.target.value = '';
            }}
          />
          <IconButton label="Attach files" icon={Paperclip} onClick={() => picker.current?.click()} />
          <span className="min-w-0 flex-1 truncate text-muted text-xs">{bot.model}</span>
          {run && isActive(run.status) && (
            <Button className="rounded-full" busy={stop.isPending} onClick={() => stop.mutate(run.id)}>
              {!stop.isPending && <Square className="size-3 fill-current" />} Stop
            </Button>
          )}
          {(sendable || !run || !isActive(run.status)) && (
            <IconButton
              type="submit"
              look="primary"
              label="Send"
              icon={ArrowUp}
              className="rounded-full"
              disabled={!sendable}
              busy={send.isPending}
            />
          )}
        </div>
      </div>
    </Form>
  );
}
