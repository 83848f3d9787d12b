import { MAIL_PRESETS, type MailAccount, type MailTest } from '@otterbot/shared';
import { Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { useAction, useRead } from '../app/hooks.ts';
import { useAgent } from '../studio/profile.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { RemoveButton } from '../ui/confirm.tsx';
import { Row, Rows, Section } from '../ui/layout.tsx';
import { Loaded, Notice } from '../ui/status.tsx';
import { AccountDialog } from './account-dialog.tsx';
import { SignInDialog } from './sign-in-dialog.tsx';

interface AccountRowProps {
  account: MailAccount;
  testing: boolean;
  onTest(): void;
  onEdit(): void;
  onSignIn(): void;
}

function AccountRow({ account, testing, onTest, onEdit, onSignIn }: AccountRowProps) {
  const { id } = useAgent();
  const { address, preset, imap, microsoft, signedIn, ownerAddress } = account;
  const details = [
    preset ? MAIL_PRESETS[preset].label : imap.host,
    !signedIn && 'not signed in',
    ownerAddress && `reaches you at ${ownerAddress}`,
  ];
  return (
    <Row title={address} detail={details.filter(Boolean).join(' · ')}>
      {microsoft && (
        <Button look={signedIn ? 'plain' : 'primary'} onClick={onSignIn}>
          Sign in
        </Button>
      )}
      <Button busy={testing} disabled={!signedIn} onClick={onTest}>
        Test
      </Button>
      <IconButton label={`Edit ${address}`} icon={Pencil} onClick={onEdit} />
      <RemoveButton what={address} act={(client) => client.deleteMailAccount({ id, address })}>
        Its password is erased from OtterBot. No mail is deleted.
      </RemoveButton>
    </Row>
  );
}

function TestReport({ imap, smtp }: MailTest) {
  return Object.entries({ Reading: imap, Sending: smtp }).map(([label, { ok, message }]) => (
    <Notice key={label} tone={ok ? 'good' : 'danger'}>
      <span className="font-medium">{label}:</span> {message}
    </Notice>
  ));
}

export function Mail() {
  const { id } = useAgent();
  const accounts = useRead('listMailAccounts', { id });
  const [editing, setEditing] = useState<{ account?: MailAccount }>();
  const [signingIn, setSigningIn] = useState<string>();
  const test = useAction((client, address: string) => client.testMailAccount({ id, address }));
  const tested = accounts.data?.items.some(({ address }) => address === test.variables) && test.data;
  function runTest(address: string) {
    setSigningIn(undefined);
    test.mutate(address);
  }
  const add = (
    <Button icon={Plus} onClick={() => setEditing({})}>
      Add account
    </Button>
  );
  return (
    <Section
      title="Mail"
      hint="It can read these accounts and write drafts. Sending asks you first."
      action={add}
    >
      <Loaded read={accounts}>
        {({ items }) => (
          <Rows empty="No mail accounts.">
            {items.map((account) => (
              <AccountRow
                key={account.address}
                account={account}
                testing={test.isPending && test.variables === account.address}
                onTest={() => runTest(account.address)}
                onEdit={() => setEditing({ account })}
                onSignIn={() => setSigningIn(account.address)}
              />
            ))}
          </Rows>
        )}
      </Loaded>
      {tested && <TestReport {...tested} />}
      {editing && (
        <AccountDialog
          {...editing}
          onSaved={({ address, signedIn }) => (signedIn ? runTest(address) : setSigningIn(address))}
          onClose={() => setEditing(undefined)}
        />
      )}
      {signingIn && !editing && (
        <SignInDialog
          address={signingIn}
          onDone={() => runTest(signingIn)}
          onClose={() => setSigningIn(undefined)}
        />
      )}
    </Section>
  );
}
