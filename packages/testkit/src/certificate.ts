import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** A self-signed certificate, which is its own authority. `names` are as in `DNS:example.test` or `IP:127.0.0.1`. */
export function makeCertificate(folder: string, names = ['IP:127.0.0.1']) {
  const paths = { certificate: join(folder, 'certificate.pem'), key: join(folder, 'key.pem') };
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test -addext subjectAltName=${names.join()}`;
  execFileSync('openssl', [...request.split(' '), '-keyout', paths.key, '-out', paths.certificate], {
    stdio: 'pipe',
  });
  return paths;
}
