import { LIMITS } from '@otterbot/shared';
import { useEffect, useEffectEvent, useState } from 'react';
import { formatBytes } from '../ui/format.ts';

/** Base64 takes four bytes for every three, and the text needs room too. */
const MOST_BYTES_TOGETHER = Math.floor(((LIMITS.messageBodyBytes - 4 * LIMITS.messageChars) * 3) / 4);

function problemWith(files: File[]): string | undefined {
  const large = files.find((file) => file.size > LIMITS.attachmentBytes);
  if (large) return `${large.name} is over the limit of ${formatBytes(LIMITS.attachmentBytes)} for one file.`;
  if (files.length > LIMITS.attachmentsPerMessage) {
    return `A message takes up to ${LIMITS.attachmentsPerMessage} files.`;
  }
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES_TOGETHER) {
    return `A message takes up to ${formatBytes(MOST_BYTES_TOGETHER)} of files. Send the rest in another.`;
  }
}

/** The files that go with the next message, including any dropped on the window. */
export function useAttachments(onChange: () => void) {
  const [files, setFiles] = useState<File[]>([]);
  const [problem, setProblem] = useState<string>();
  const [dragging, setDragging] = useState(false);

  function replace(next: File[]) {
    const refusal = problemWith(next);
    setProblem(refusal);
    if (refusal) return;
    setFiles(next);
    onChange();
  }
  const add = (added: FileList | null) => replace([...files, ...(added ?? [])]);

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') add(event.dataTransfer.files);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return {
    files,
    problem,
    dragging,
    add,
    remove: (gone: File[]) => replace(files.filter((file) => !gone.includes(file))),
  };
}
