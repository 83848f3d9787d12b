import { api } from '@otterbot/shared';
import { CornerLeftUp, Download, Folder } from 'lucide-react';
import { useSearchParams } from 'wouter';
import { linkTo } from '../app/credential.ts';
import { useRead } from '../app/hooks.ts';
import { FileIcon } from '../files/file-icon.tsx';
import { buttonClass } from '../ui/button.tsx';
import { formatBytes } from '../ui/format.ts';
import { Page, Row, Rows, Section } from '../ui/layout.tsx';
import { Loaded, Notice } from '../ui/status.tsx';

const hrefOf = (path: string) => `${location.pathname}?${new URLSearchParams({ path })}`;

/** The workbench's home, which holds the mirrors and whatever the bot has installed. */
export function HomeFiles({ agentId }: { agentId: string }) {
  const path = useSearchParams()[0].get('path') || '.';
  const listing = useRead('listComputerFiles', { id: agentId, query: { path } });
  const up = path !== '.' && (
    <Row
      lead={<CornerLeftUp className="text-muted" />}
      title="Up"
      href={hrefOf(path.replace(/\/?[^/]*$/, ''))}
    />
  );
  return (
    <Page>
      <Section
        title={path === '.' ? 'Home' : `~/${path}`}
        hint="The copy of the working folder is in “work”."
      >
        <Loaded read={listing}>
          {({ items, cut }) => (
            <>
              <Rows>
                {up}
                {items.length === 0 && <Row title="This folder is empty" />}
                {items.map(({ name, path, kind, bytes }) =>
                  kind === 'folder' ? (
                    <Row
                      key={path}
                      lead={<Folder className="text-accent" />}
                      title={name}
                      href={hrefOf(path)}
                    />
                  ) : (
                    <Row key={path} lead={<FileIcon name={name} />} title={name}>
                      <span className="text-muted text-xs">{formatBytes(bytes)}</span>
                      <a
                        download={name}
                        aria-label={`Download ${name}`}
                        href={linkTo(api.downloadComputerFile, { id: agentId, query: { path } })}
                        className={buttonClass('quiet', '-my-2.5 w-8 px-0')}
                      >
                        <Download />
                      </a>
                    </Row>
                  ),
                )}
              </Rows>
              {cut && <Notice>There are more. Use the terminal to see them all.</Notice>}
            </>
          )}
        </Loaded>
      </Section>
    </Page>
  );
}
