import type { Attachment } from '@otterbot/shared';
import { Paperclip } from 'lucide-react';
import { buttonClass } from '../ui/button.tsx';
import { formatBytes } from '../ui/format.ts';
import { useBlobPath } from './place.ts';

export function Attachments({ attachments }: { attachments: Attachment[] }) {
  const blobPath = useBlobPath();
  return (
    <div className="flex max-w-full flex-wrap items-end gap-2">
      {attachments.map(({ blobId, name, mediaType, bytes }) => {
        const href = blobPath(blobId, name);
        return mediaType.startsWith('image/') ? (
          <a key={blobId + name} href={href} target="_blank" rel="noreferrer">
            <img
              src={href}
              alt={name}
              className="h-36 max-w-full rounded-xl border bg-surface object-contain"
            />
          </a>
        ) : (
          <a key={blobId + name} href={href} download={name} className={buttonClass('plain', 'max-w-full')}>
            <Paperclip />
            <span className="truncate">{name}</span>
            <span className="font-normal text-muted">{formatBytes(bytes)}</span>
          </a>
        );
      })}
    </div>
  );
}
