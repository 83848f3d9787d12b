import { MEMORY_LIMITS, type Memory } from '@otterbot/shared';
import { useState } from 'react';
import { useAction } from '../app/hooks.ts';
import { FormDialog } from '../ui/dialog.tsx';
import { Field, Textarea } from '../ui/form.tsx';

/** Edits `memory`, or adds one. */
export function MemoryDialog({ id, memory, onClose }: { id: string; memory?: Memory; onClose(): void }) {
  const [text, setText] = useState(memory?.text ?? '');
  const save = useAction<void, unknown>(
    (client) =>
      memory
        ? client.updateMemory({ id, memoryId: memory.id, body: { text } })
        : client.addMemories({ id, body: { items: [{ text }], wait: false } }),
    { inline: true },
  );
  return (
    <FormDialog
      title={memory ? 'Edit the memory' : 'Add a memory'}
      submit="Save"
      disabled={!text.trim()}
      action={save}
      onClose={onClose}
    >
      <Field label="Memory" hint="One fact that stands by itself.">
        <Textarea
          rows={4}
          dir="auto"
          maxLength={MEMORY_LIMITS.textChars}
          placeholder="Invoices go to the accountant on the first Monday of the month."
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
    </FormDialog>
  );
}
