import { useAction } from '../app/hooks.ts';
import { Button, CopyButton } from '../ui/button.tsx';
import { Row, Rows, Section } from '../ui/layout.tsx';

export default function Access() {
  const link = useAction(async (client) => {
    // The server knows only its own address; this browser may have come through a proxy or a tunnel.
    const { url } = await client.createSignInLink();
    return `${location.origin}/${url.slice(url.indexOf('#'))}`;
  });
  const signOut = useAction((client) =>
    client.signOut().then(() => {
      // Unsent messages are kept there.
      sessionStorage.clear();
      location.assign('/');
    }),
  );
  return (
    <Section title="Access" hint="Whoever is signed in can do all that you can.">
      <Rows>
        <Row title="Sign in another browser" detail={link.data ?? 'A link works once, within ten minutes.'}>
          {link.data && <CopyButton text={link.data} label="Copy the link" />}
          <Button busy={link.isPending} onClick={() => link.mutate()}>
            Make a link
          </Button>
        </Row>
        <Row title="Sign out of this browser" detail="Your bots go on working.">
          <Button busy={signOut.isPending} onClick={() => signOut.mutate()}>
            Sign out
          </Button>
        </Row>
      </Rows>
    </Section>
  );
}
