import { type Client, inGB, isOwnFile, type LocalModels as Listing, type LocalModel } from '@otterbot/shared';
import { Download } from 'lucide-react';
import { useAction, useRead } from '../app/hooks.ts';
import { Button } from '../ui/button.tsx';
import { RemoveButton } from '../ui/confirm.tsx';
import { Row, Rows, Section } from '../ui/layout.tsx';
import { Badge, Loaded } from '../ui/status.tsx';

function Progress({ model: { label, step, doneBytes, bytes } }: { model: LocalModel }) {
  return (
    <>
      {step}
      {doneBytes === undefined ? '…' : `: ${inGB(doneBytes)} of ${inGB(bytes)}`}
      <progress
        aria-label={`Download of ${label}`}
        max={bytes}
        value={doneBytes ?? 0}
        className="mt-1.5 block h-1.5 w-full appearance-none overflow-hidden rounded-full bg-wash [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-wash [&::-webkit-progress-value]:bg-accent"
      />
    </>
  );
}

function ModelRow({ model, listing }: { model: LocalModel; listing: Listing }) {
  const { id, label, state, ref, bytes, memoryBytes, problem } = model;
  const download = useAction((client) => client.downloadLocalModel({ id }));
  const remove = (client: Client) => client.deleteLocalModel({ id });
  const cancel = useAction(remove);
  const isSuggested = id === listing.suggested;
  const needs = `${inGB(bytes)} to download, for ${inGB(memoryBytes)} of memory`;
  const failure = problem && (
    <span role="alert" className="text-danger">
      {problem}
    </span>
  );
  return (
    <Row
      title={
        <span className="flex flex-wrap items-center gap-x-2">
          {label}
          {state === 'ready' && <Badge tone="good">Ready</Badge>}
          {state === 'absent' && isSuggested && <Badge tone="accent">Best fit</Badge>}
          {state === 'absent' && memoryBytes > listing.memoryBytes && <Badge>Too large</Badge>}
        </span>
      }
      detail={state === 'downloading' ? <Progress model={model} /> : (failure ?? ref ?? needs)}
    >
      {state === 'absent' && (
        <Button
          look={isSuggested ? 'primary' : undefined}
          icon={Download}
          aria-label={`Download ${label}`}
          busy={download.isPending}
          onClick={() => download.mutate()}
        >
          Download
        </Button>
      )}
      {state === 'downloading' && (
        <Button busy={cancel.isPending} onClick={() => cancel.mutate()}>
          Cancel
        </Button>
      )}
      {isOwnFile(model) && (
        <RemoveButton what={label} act={remove}>
          This frees {inGB(bytes)}. A bot that uses it will need another model.
        </RemoveButton>
      )}
    </Row>
  );
}

export function LocalModels({ title = 'Models on this machine' }: { title?: string }) {
  const listing = useRead('listLocalModels');
  const { data } = listing;
  const machine = data
    ? ` This machine has ${inGB(data.memoryBytes)} of memory${data.servedBy === 'ollama' ? ', and Ollama will serve the model' : ''}.`
    : '';
  return (
    <Section title={title} hint={`Free and private, but less able than a hosted one.${machine}`}>
      <Loaded read={listing}>
        {(loaded) => (
          <Rows>
            {loaded.items.map((model) => (
              <ModelRow key={model.id} model={model} listing={loaded} />
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
