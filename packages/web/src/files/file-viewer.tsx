import { api, type FilePreview } from '@otterbot/shared';
import { Download, FileQuestion } from 'lucide-react';
import { linkTo } from '../app/credential.ts';
import { useRead } from '../app/hooks.ts';
import { lazy } from '../app/lazy.tsx';
import { Markdown } from '../markdown/markdown.tsx';
import { buttonClass } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Empty, Loaded, Notice } from '../ui/status.tsx';
import { Sheets } from './sheets.tsx';

const Pdf = lazy(() => import('./pdf.tsx'));

function Content({ preview, name, url }: { preview: FilePreview; name: string; url: string }) {
  switch (preview.kind) {
    case 'text':
      return /\.(md|markdown)$/i.test(name) ? (
        <Markdown text={preview.text} className="mx-auto w-full max-w-column p-5 sm:py-8" />
      ) : (
        <pre className="wrap-anywhere whitespace-pre-wrap p-5 text-sm">{preview.text}</pre>
      );
    case 'sheets':
      return <Sheets sheets={preview.sheets} />;
    case 'image':
      return <img src={url} alt={name} className="m-auto max-h-full min-h-0 max-w-full object-contain p-4" />;
    case 'html':
      return <iframe sandbox="" src={url} title={name} className="w-full flex-1 bg-paper scheme-light" />;
    case 'pdf':
      return <Pdf url={url} />;
    case 'binary':
      return (
        <Empty icon={FileQuestion} title="There is no preview for this kind of file">
          Download it to open it.
        </Empty>
      );
  }
}

interface FileViewerProps {
  agentId: string;
  conversationId?: string;
  path: string;
  onClose(): void;
}

export function FileViewer({ agentId, conversationId, path, onClose }: FileViewerProps) {
  const input = { id: agentId, query: { path, conversationId } };
  const preview = useRead('previewFile', input);
  const url = linkTo(api.downloadFile, input);
  const name = path.slice(path.lastIndexOf('/') + 1);
  const downloadLink = (
    <a href={url} download={name} className={buttonClass()}>
      <Download /> Download
    </a>
  );
  return (
    <Dialog title={name} shape="wide" actions={downloadLink} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <div tabIndex={0} className="flex min-h-0 flex-1 flex-col overflow-auto outline-none">
        <Loaded read={preview}>
          {(data) => (
            <>
              <Content
                preview={data}
                name={name}
                url={data.kind === 'html' ? linkTo(api.previewPage, input) : url}
              />
              {'cut' in data && data.cut && (
                <div className="p-3">
                  <Notice>This is the start of the file. Download it to see the rest.</Notice>
                </div>
              )}
            </>
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}
