import { useState } from 'react';
import { renderSVG } from 'uqr';
import { useAction, useRead } from '../app/hooks.ts';
import { Button, CopyButton } from '../ui/button.tsx';
import { Tiles } from '../ui/choices.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Notice, Problem } from '../ui/status.tsx';

const choice = (value: string, name: string, hint: string) => ({
  value,
  label: (
    <span>
      <span className="block font-medium">{name}</span>
      <span className="text-muted text-sm">{hint}</span>
    </span>
  ),
});

const LIMITED = [
  choice('false', 'Everything', 'All that you can do here.'),
  choice('true', 'Cards and chat', 'No files, computers, keys, rules or settings.'),
];

function Code({ url }: { url: string }) {
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 4 }))}`;
  return (
    <>
      <img src={picture} alt="A QR code of the link" className="mx-auto size-60 rounded-xl border" />
      <p className="text-center text-muted">
        Scan it with the phone’s camera. It works once, within ten minutes.
      </p>
      <div className="flex items-center gap-2 rounded-lg bg-wash py-1.5 pr-1.5 pl-3">
        <code className="min-w-0 flex-1 truncate text-xs">{url}</code>
        <CopyButton text={url} label="Copy the link" />
      </div>
    </>
  );
}

export function PairDialog({ onClose }: { onClose(): void }) {
  const [limited, setLimited] = useState('false');
  const devices = useRead('listDevices').data?.items;
  const [before, setBefore] = useState(devices);
  const link = useAction((client) => client.createSignInLink({ query: { limited } }), { inline: true });
  const url = link.data?.publicUrl;
  const paired = url && before && devices?.find(({ id }) => !before.some((known) => known.id === id));
  function makeCode() {
    setBefore(devices);
    link.mutate();
  }
  return (
    <Dialog title="Pair a phone" onClose={onClose}>
      <div className="flex flex-col gap-4">
        {paired && (
          <Notice tone="good">
            {paired.name} is paired. On it, turn notifications on in Settings &gt; Access.
          </Notice>
        )}
        {url && !paired && <Code url={url} />}
        {!url && (
          <>
            <Tiles label="What it may do" value={limited} options={LIMITED} onChange={setLimited} />
            <Problem error={link.error} />
            <Button look="primary" className="self-end" busy={link.isPending} onClick={makeCode}>
              Show the code
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}
