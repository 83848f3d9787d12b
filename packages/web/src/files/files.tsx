import { ChevronRight, Folder, FolderOpen } from 'lucide-react';
import { Fragment } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { usePages, useRead } from '../app/hooks.ts';
import { botPath } from '../app/paths.ts';
import type { BotViewProps } from '../bot/view-props.ts';
import { formatBytes } from '../ui/format.ts';
import { More, Page, Row, Rows } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/status.tsx';
import { Ago } from '../ui/time.tsx';
import { FileIcon } from './file-icon.tsx';
import { FileViewer } from './file-viewer.tsx';

export default function Files({ bot }: BotViewProps) {
  const [, navigate] = useLocation();
  const [params] = useSearchParams();
  const { path = '', file, conversationId } = Object.fromEntries(params);
  const pages = usePages('listFiles', { id: bot.id, query: { path: path || '.', conversationId } });
  const folder = useRead('getAgent', { id: bot.id }, { enabled: !conversationId }).data?.workingFolder;
  const hrefOf = (place: Record<string, string>) =>
    `${botPath(bot.id, 'files')}?${new URLSearchParams({ ...(conversationId && { conversationId }), ...place })}`;
  const trail = path
    .split('/')
    .filter(Boolean)
    .map((name, index, names) => ({ name, path: names.slice(0, index + 1).join('/') }));
  return (
    <Page className="gap-4">
      <div>
        <nav aria-label="Folders" className="flex flex-wrap items-center gap-1 font-semibold text-read">
          {[{ name: 'Working folder', path: '' }, ...trail].map((step) => (
            <Fragment key={step.path}>
              {step.path && <ChevronRight className="text-muted" />}
              <Link
                href={hrefOf({ path: step.path })}
                className="wrap-anywhere not-last:text-muted hover:underline"
              >
                {step.name}
              </Link>
            </Fragment>
          ))}
        </nav>
        {!conversationId && <p className="wrap-anywhere font-mono text-muted text-xs">{folder}</p>}
      </div>
      <Loaded read={pages}>
        {(entries) =>
          entries.length === 0 ? (
            <Empty icon={FolderOpen} title="This folder is empty">
              Files that {bot.name} makes, and those that you attach to a message, appear here.
            </Empty>
          ) : (
            <Rows>
              {entries.map((entry) => (
                <Row
                  key={entry.path}
                  lead={
                    entry.kind === 'folder' ? (
                      <Folder className="text-accent" />
                    ) : (
                      <FileIcon name={entry.name} />
                    )
                  }
                  title={entry.name}
                  href={hrefOf(entry.kind === 'folder' ? { path: entry.path } : { path, file: entry.path })}
                >
                  <span className="text-muted text-xs">
                    {entry.kind === 'file' && formatBytes(entry.bytes)}
                  </span>
                  <span className="w-24 text-right text-muted text-xs max-sm:hidden">
                    <Ago at={entry.modifiedAt} />
                  </span>
                </Row>
              ))}
            </Rows>
          )
        }
      </Loaded>
      <More pages={pages} />
      {file && (
        <FileViewer
          agentId={bot.id}
          conversationId={conversationId}
          path={file}
          onClose={() => navigate(hrefOf({ path }), { replace: true })}
        />
      )}
    </Page>
  );
}
