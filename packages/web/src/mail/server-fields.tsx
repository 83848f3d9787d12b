import type { MailServer } from '@otterbot/shared';
import { Field, Input, Options, Select } from '../ui/form.tsx';

const USUAL_PORTS = {
  IMAP: { tls: 993, starttls: 143, none: 143 },
  SMTP: { tls: 465, starttls: 587, none: 25 },
};
const SECURITY = { tls: 'TLS', starttls: 'STARTTLS', none: 'None' };

type Protocol = keyof typeof USUAL_PORTS;

export const blankServer = (protocol: Protocol): MailServer => ({
  host: '',
  port: USUAL_PORTS[protocol].tls,
  security: 'tls',
});

export function ServerFields({
  protocol,
  server,
  onChange,
}: {
  protocol: Protocol;
  server: MailServer;
  onChange(server: MailServer): void;
}) {
  const ports = USUAL_PORTS[protocol];
  // A port that the owner typed stays; a usual one follows the security.
  const secure = (security: MailServer['security']) =>
    onChange({
      ...server,
      security,
      port: server.port === ports[server.security] ? ports[security] : server.port,
    });
  return (
    <div className="grid grid-cols-2 gap-2 sm:grid-cols-[1fr_7.5rem_5.5rem]">
      <Field label={`${protocol} server`} className="col-span-2 sm:col-span-1">
        <Input
          required
          spellCheck={false}
          placeholder={`${protocol.toLowerCase()}.example.com`}
          value={server.host}
          onChange={(event) => onChange({ ...server, host: event.target.value })}
        />
      </Field>
      <Field label={`${protocol} security`}>
        <Select
          value={server.security}
          onChange={(event) => secure(event.target.value as MailServer['security'])}
        >
          <Options of={SECURITY} />
        </Select>
      </Field>
      <Field label={`${protocol} port`}>
        <Input
          required
          type="number"
          min={1}
          max={65_535}
          value={server.port || ''}
          onChange={(event) => onChange({ ...server, port: Number(event.target.value) })}
        />
      </Field>
    </div>
  );
}
