import { renderANSI } from 'uqr';
import { withServer } from '../connect.ts';
import { plain } from '../terminal.ts';

export const list = ({ json }: { json?: boolean }) =>
  withServer(async ({ client }) => {
    const { items } = await client.listDevices();
    if (json) return console.log(JSON.stringify({ items }));
    if (items.length === 0) console.log('No device is signed in.');
    for (const { id, name, limited, notified } of items) {
      const notes = [limited ? 'cards and chat' : 'everything', ...(notified ? ['notified'] : [])];
      console.log(plain(`${id}  ${name} (${notes.join(', ')})`));
    }
  });

export const pair = ({ limited = false, json }: { limited?: boolean; json?: boolean }) =>
  withServer(async ({ client, closeServer }) => {
    if (closeServer) throw new Error('OtterBot is not running. Run `otterbot start` first.');
    const { publicUrl: url } = await client.createSignInLink({ query: { limited: String(limited) } });
    if (!url)
      throw new Error(
        'A phone needs an HTTPS address. Run `otterbot start --public-url URL`; see docs/phone.md.',
      );
    if (json) return console.log(JSON.stringify({ url }));
    if (process.stdout.isTTY) console.log(`${renderANSI(url, { border: 2 })}\n`);
    console.log(`Open this on the phone. It works once, within ten minutes:\n\n  ${url}`);
  });

export const revoke = (id: string) =>
  withServer(async ({ client }) => {
    await client.revokeDevice({ id });
    console.log('It is signed out.');
  });
