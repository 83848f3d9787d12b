import type { Subscription } from '@otterbot/shared';
import { useState } from 'react';
import { useAction } from '../app/hooks.ts';
import { Button, buttonClass } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Form, Input } from '../ui/form.tsx';
import { OutLink } from '../ui/out-link.tsx';
import { Notice, Problem } from '../ui/status.tsx';

function Consent({ plan }: { plan: Subscription }) {
  const [agreed, setAgreed] = useState(false);
  const connect = useAction(
    (client) => client.connectSubscription({ name: plan.name, body: { consent: true } }),
    {
      inline: true,
    },
  );
  return (
    <Form onSubmit={connect.mutate}>
      <p>
        {plan.about} Your bots' work then counts towards the plan's limits, and waits when it reaches them.
      </p>
      <OutLink href={plan.termsUrl} className={buttonClass('plain', 'self-start')}>
        Read the terms
      </OutLink>
      <label className="flex items-start gap-2.5">
        <input
          type="checkbox"
          className="mt-0.5 size-4 shrink-0 accent-accent"
          checked={agreed}
          onChange={({ target }) => setAgreed(target.checked)}
        />
        {plan.consent}
      </label>
      {plan.problem && <Notice tone="danger">{plan.problem}</Notice>}
      <Problem error={connect.error} />
      <Button type="submit" look="primary" className="self-end" disabled={!agreed} busy={connect.isPending}>
        Agree and connect
      </Button>
    </Form>
  );
}

function SignIn({ url }: { url: string }) {
  const [pasted, setPasted] = useState('');
  const finish = useAction((client) => client.finishSubscriptionSignIn({ body: { url: pasted } }), {
    inline: true,
  });
  return (
    <Form onSubmit={finish.mutate}>
      <p>Sign in on OpenAI's page, and let OtterBot use your plan. This closes when you have.</p>
      <OutLink href={url} className={buttonClass('primary', 'self-start')}>
        Continue with ChatGPT
      </OutLink>
      <Field
        className="border-t pt-4"
        label="Address of the last page"
        hint="If OtterBot runs on another machine, the sign-in ends on a page that does not load. Paste its address here."
      >
        <Input
          required
          inputMode="url"
          spellCheck={false}
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
      </Field>
      <Problem error={finish.error} />
      <Button type="submit" className="self-end" busy={finish.isPending}>
        Finish
      </Button>
    </Form>
  );
}

export function ConnectDialog({ plan, onClose }: { plan: Subscription; onClose(): void }) {
  return (
    <Dialog title={`Connect your ${plan.label}`} onClose={onClose}>
      {plan.signInUrl ? <SignIn url={plan.signInUrl} /> : <Consent plan={plan} />}
    </Dialog>
  );
}
