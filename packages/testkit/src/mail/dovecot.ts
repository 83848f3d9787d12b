import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { until } from '../otterbot.ts';
import { freePort } from '../ports.ts';

interface Options {
  folder: string;
  certificate: string;
  key: string;
  /** Any user signs in with any of these, as a password or as an OAuth token. */
  secrets: string[];
}

function configuration(
  { folder, certificate, key, secrets }: Options,
  ports: { plain: number; tls: number },
): string {
  // Dovecot keeps no mail as root, and as anyone else it cannot change its user.
  const user = process.getuid?.() === 0 ? 'dovecot' : userInfo().username;
  const group = execFileSync('id', ['-gn', user], { encoding: 'utf8' }).trim();
  const special = ['Drafts', 'Sent', 'Trash', 'Archive'].map(
    (name) => `mailbox ${name} {\nspecial_use = \\${name}\nauto = create\n}`,
  );
  return `
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = ${folder}/dovecot.log
protocols = imap
listen = 127.0.0.1
default_internal_user = ${user}
default_internal_group = ${group}
default_login_user = ${user}
first_valid_uid = 1
ssl_cert = <${certificate}
ssl_key = <${key}
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
mail_location = maildir:~/Maildir
mail_fsync = never
${secrets.map((secret) => `passdb {\ndriver = static\nargs = password=${secret} nodelay=y\n}`).join('\n')}
userdb {
driver = static
args = uid=${user} gid=${group} home=${folder}/mail/%u
}
namespace inbox {
inbox = yes
separator = /
${special.join('\n')}
}
service anvil {
chroot =
unix_listener anvil-auth-penalty {
mode = 0
}
}
service imap-login {
chroot =
inet_listener imap {
port = ${ports.plain}
}
inet_listener imaps {
port = ${ports.tls}
}
}
`;
}

/** Dovecot 2.3 on the loopback, with all its files in `folder`. */
export async function startDovecot(options: Options) {
  const { folder } = options;
  const ports = { plain: await freePort(), tls: await freePort() };
  mkdirSync(join(folder, 'mail'));
  chmodSync(folder, 0o755);
  chmodSync(join(folder, 'mail'), 0o777);
  writeFileSync(join(folder, 'dovecot.conf'), configuration(options, ports));
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const server = spawn('dovecot', ['-F', '-c', join(folder, 'dovecot.conf')], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  await once(server, 'spawn');
  await until(async () => {
    if (server.exitCode !== null) throw new Error(`Dovecot ended with code ${server.exitCode}.`);
    const socket = connect(ports.plain, '127.0.0.1');
    return once(socket, 'data')
      .then(
        () => true,
        () => false,
      )
      .finally(() => socket.destroy());
  }, 'Dovecot to greet');
  return {
    ports,
    async close() {
      if (server.kill()) await once(server, 'exit');
    },
  };
}
