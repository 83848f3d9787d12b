import { api } from '@otterbot/shared';
import { type ReactNode, use, useMemo, useState } from 'react';
import { linkTo } from '../app/credential.ts';
import { lazy } from '../app/lazy.tsx';
import { WorkingFolder } from '../markdown/markdown.tsx';
import { Button } from '../ui/button.tsx';
import { FileIcon } from './file-icon.tsx';

const FileViewer = lazy(async () => ({ default: (await import('./file-viewer.tsx')).FileViewer }), null);

/** Inside it, a link or a `FileButtons` opens a file of this conversation's working folder. */
export function FolderScope({
  children,
  ...place
}: {
  agentId: string;
  conversationId?: string;
  children: ReactNode;
}) {
  const { agentId: id, conversationId } = place;
  const [file, setFile] = useState<string>();
  const folder = useMemo(
    () => ({
      open: setFile,
      urlOf: (path: string) => linkTo(api.downloadFile, { id, query: { path, conversationId } }),
    }),
    [id, conversationId],
  );
  return (
    <WorkingFolder value={folder}>
      {children}
      {file && <FileViewer {...place} path={file} onClose={() => setFile(undefined)} />}
    </WorkingFolder>
  );
}

export function FileButtons({ paths }: { paths: string[] }) {
  const folder = use(WorkingFolder);
  return paths.map((path) => (
    <Button key={path} className="max-w-full" onClick={() => folder?.open(path)}>
      <FileIcon name={path} />
      <span className="truncate">{path}</span>
    </Button>
  ));
}
