import type { McpServer, McpTool } from '@otterbot/shared';
import { useAction } from '../app/hooks.ts';
import { useAgent } from '../studio/profile.tsx';
import { Button, buttonClass } from '../ui/button.tsx';
import { RemoveButton } from '../ui/confirm.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Switch } from '../ui/form.tsx';
import { plural } from '../ui/format.ts';
import { Fold, Panel } from '../ui/layout.tsx';
import { OutLink } from '../ui/out-link.tsx';
import { Badge, Notice } from '../ui/status.tsx';

function ToolRow({ server, tool }: { server: string; tool: McpTool }) {
  const { id } = useAgent();
  const mark = useAction((client, readOnly: boolean) =>
    client.markMcpTool({ id, name: server, tool: tool.name, body: { readOnly, digest: tool.digest } }),
  );
  return (
    <li className="flex items-center gap-3 py-2 pr-2">
      <div className="wrap-anywhere min-w-0 flex-1 text-sm">
        <p className="flex flex-wrap items-center gap-x-2 font-medium">
          {tool.name} {tool.claimsReadOnly && <Badge>Says it only reads</Badge>}
        </p>
        <p className="text-muted">{tool.description}</p>
      </div>
      <Switch
        aria-label={`${tool.name} is read-only`}
        checked={mark.isPending ? mark.variables : tool.readOnly}
        onChange={(event) => mark.mutate(event.target.checked)}
      />
    </li>
  );
}

function Tools({ server, tools }: { server: string; tools: McpTool[] }) {
  const marked = tools.filter(({ readOnly }) => readOnly).length;
  return (
    <Fold summary={`${plural(tools.length, 'tool')}, ${marked} read-only`}>
      <p className="text-muted text-sm">
        Turn on the tools that only read. They run with no card, until the server changes them.
      </p>
      <ul className="divide-y">
        {tools.map((tool) => (
          <ToolRow key={tool.name} server={server} tool={tool} />
        ))}
      </ul>
    </Fold>
  );
}

export function ServerPanel({ server, starting }: { server: McpServer; starting: boolean }) {
  const { id } = useAgent();
  const { name, target, secretNames, running, signIn, problem, tools } = server;
  const check = useAction((client) => client.checkMcpServer({ id, name }));
  const begin = useAction((client) => client.startMcpSignIn({ id, name }));
  const isBusy = starting || check.isPending;
  return (
    <Panel role="group" aria-label={name} className="flex flex-col gap-2 p-2">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 px-2 pt-1">
        <div className="wrap-anywhere min-w-0 flex-1 basis-52">
          <h3 className="flex flex-wrap items-center gap-x-2 font-medium">
            {name}
            {running && !isBusy && <Badge tone="good">Running</Badge>}
            {signIn === 'done' && <Badge>Signed in</Badge>}
          </h3>
          <p className="font-mono text-muted text-xs">{target}</p>
          {secretNames.length > 0 && <p className="text-muted text-xs">With {secretNames.join(', ')}</p>}
        </div>
        <div className="ml-auto flex items-center gap-2">
          {signIn && (
            <Button
              look={signIn === 'needed' ? 'primary' : 'plain'}
              busy={begin.isPending}
              onClick={() => begin.mutate()}
            >
              Sign in
            </Button>
          )}
          <Button busy={isBusy} onClick={() => check.mutate()}>
            Check
          </Button>
          <RemoveButton what={name} act={(client) => client.deleteMcpServer({ id, name })}>
            It is stopped, and its keys and sign-in are erased from OtterBot.
          </RemoveButton>
        </div>
      </div>
      {signIn === 'needed' ? (
        <Notice tone="warn">Sign in, or add it again with a valid key.</Notice>
      ) : (
        problem && !isBusy && <Notice tone="danger">{problem}</Notice>
      )}
      {tools && <Tools server={name} tools={tools} />}
      {begin.data && signIn === 'needed' && (
        <Dialog title={`Sign in to ${name}`} onClose={begin.reset}>
          <p className="mb-4">Allow OtterBot on the page that opens. This closes by itself when you have.</p>
          <OutLink href={begin.data.url} className={buttonClass('primary', 'self-end')} />
        </Dialog>
      )}
    </Panel>
  );
}
