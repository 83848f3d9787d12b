import { api, type Conversation, type Run } from '@otterbot/shared';
import { Activity, Download, Ellipsis, FolderOpen, Pencil, Trash2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { linkTo } from '../app/credential.ts';
import { useAction, useLimited } from '../app/hooks.ts';
import { botPath, chatPath, runActivityPath } from '../app/paths.ts';
import { IconButton } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/confirm.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { Field, Input } from '../ui/form.tsx';
import { Menu } from '../ui/menu.tsx';
import { UndoDialog } from '../undo/undo-button.tsx';

export function ConversationMenu({ conversation }: { conversation: Conversation & { run?: Run } }) {
  const { agentId: id, id: conversationId, run } = conversation;
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<'rename' | 'undo' | 'delete'>();
  const [title, setTitle] = useState('');
  const limited = useLimited();
  const close = () => setDialog(undefined);
  const rename = useAction((client) => client.renameConversation({ id, conversationId, body: { title } }), {
    inline: true,
  });
  const exportAs = (format: 'md' | 'jsonl') => () =>
    download(linkTo(api.exportConversation, { id, conversationId, query: { format } }));
  const filesPath = `${botPath(id, 'files')}?${new URLSearchParams(conversation.folder && { conversationId })}`;
  const items = [
    {
      label: 'Rename',
      icon: Pencil,
      whenLimited: true,
      onSelect() {
        setTitle(conversation.title);
        setDialog('rename');
      },
    },
    { label: 'Open the working folder', icon: FolderOpen, onSelect: () => navigate(filesPath) },
    ...(run
      ? [
          {
            label: 'Activity of the last run',
            icon: Activity,
            onSelect: () => navigate(runActivityPath(run.id)),
          },
        ]
      : []),
    ...(run?.finishedAt
      ? [{ label: 'Undo the last run', icon: Undo2, onSelect: () => setDialog('undo') }]
      : []),
    { label: 'Export as Markdown', icon: Download, onSelect: exportAs('md'), whenLimited: true },
    { label: 'Export as JSON Lines', icon: Download, onSelect: exportAs('jsonl'), whenLimited: true },
    { label: 'Delete', icon: Trash2, danger: true, onSelect: () => setDialog('delete') },
  ].filter((item) => !limited || 'whenLimited' in item);
  return (
    <>
      <Menu trigger={<IconButton label="Conversation options" icon={Ellipsis} />} items={items} />
      {dialog === 'rename' && (
        <FormDialog title="Rename the conversation" submit="Rename" action={rename} onClose={close}>
          <Field label="Title">
            <Input
              required
              maxLength={200}
              value={title}
              onChange={(event) => setTitle(event.target.value)}
            />
          </Field>
        </FormDialog>
      )}
      {dialog === 'undo' && run && <UndoDialog what="run" id={run.id} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          verb="Delete"
          what="the conversation"
          act={(client) =>
            client.deleteConversation({ id, conversationId }).then(() => navigate(chatPath(id)))
          }
          onClose={close}
        >
          “{conversation.title}” will be gone for good. Files in the working folder and the audit log stay.
        </ConfirmDialog>
      )}
    </>
  );
}
