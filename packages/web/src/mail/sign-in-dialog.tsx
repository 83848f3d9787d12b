import { useEffect, useEffectEvent, useState } from 'react';
import { useApp } from '../app/app.ts';
import { useAgent } from '../studio/profile.tsx';
import { buttonClass, CopyButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { OutLink } from '../ui/out-link.tsx';
import { Loading, Problem } from '../ui/status.tsx';

export function SignInDialog({
  address,
  onDone,
  onClose,
}: {
  address: string;
  onDone(): void;
  onClose(): void;
}) {
  const { client } = useApp();
  const { id } = useAgent();
  const [code, setCode] = useState<{ userCode: string; url: string }>();
  const [error, setError] = useState<Error>();
  const finish = useEffectEvent(onDone);
  useEffect(() => {
    let isOpen = true;
    async function signIn() {
      setCode(await client.startMailSignIn({ id, address }));
      let done = false;
      // The server paces this: each call waits as long as Microsoft asks.
      while (isOpen && !done) ({ done } = await client.awaitMailSignIn({ id, address }));
      if (isOpen) finish();
    }
    signIn().catch(setError);
    return () => {
      isOpen = false;
    };
  }, [client, id, address]);
  return (
    <Dialog title="Sign in to Microsoft" onClose={onClose}>
      {!code && !error && <Loading />}
      <Problem error={error} />
      {code && !error && (
        <div className="flex flex-col items-center gap-4 text-center">
          <p className="wrap-anywhere">Enter this code at Microsoft, and sign in as {address}.</p>
          <p className="flex items-center gap-2 font-mono text-xl tracking-widest">
            {code.userCode} <CopyButton text={code.userCode} label="Copy the code" />
          </p>
          <OutLink href={code.url} className={buttonClass('primary')} />
          <p className="text-muted text-sm">This closes by itself when you have.</p>
        </div>
      )}
    </Dialog>
  );
}
