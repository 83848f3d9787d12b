import { useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Command } from '../ui/command.tsx';
import { Form, Input } from '../ui/form.tsx';
import { Otter } from '../ui/otter.tsx';
import { River } from '../ui/river.tsx';
import { Notice } from '../ui/status.tsx';

/** An installed app has no address bar, and the camera opens a link in the browser instead. */
function PasteLink() {
  const [link, setLink] = useState('');
  const signIn = () => location.replace(`#code=${link.trim().split('#code=').at(-1)}`);
  return (
    <Form className="flex-row items-center gap-2" onSubmit={signIn}>
      <Input
        required
        aria-label="Link"
        placeholder="Or paste the link here"
        value={link}
        onChange={({ target }) => setLink(target.value)}
      />
      <Button type="submit">Sign in</Button>
    </Form>
  );
}

export default function SignedOut({ refusal }: { refusal?: string }) {
  const isRemote = location.protocol === 'https:';
  const command = isRemote ? 'otterbot devices pair' : 'otterbot open';
  return (
    <main className="m-auto flex w-full max-w-sm flex-col gap-4 p-6">
      <River className="mx-auto w-48 mask-x-from-75%">
        <Otter swimming className="size-22" />
      </River>
      <h1 className="text-center font-semibold text-xl">Sign in to OtterBot</h1>
      {refusal && <Notice tone="warn">{refusal}</Notice>}
      <p className="text-center text-muted">
        Run this where OtterBot is installed. It gives you {isRemote ? 'a QR code' : 'a link'} that signs this
        browser in.
      </p>
      <Command text={command} />
      {isRemote && <PasteLink />}
    </main>
  );
}
