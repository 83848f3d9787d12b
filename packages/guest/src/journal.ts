import * as fs from 'node:fs';
import { dirname } from 'node:path';
import type { Stamp } from './stamp.ts';

/** When an entry last agreed with the server's: its stamp here, and its stamp there. */
export type Agreement = [path: string, here?: Stamp | null, there?: Stamp | null];

/** What a mirror has agreed with the server, kept in the home so that it outlasts sleep. */
export class Journal {
  readonly agreed = new Map<string, Agreement>();
  /** The machine has been restarted since it was last written. */
  readonly isFromEarlierBoot: boolean;
  readonly #file: string;
  readonly #boot = fs.readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();

  constructor(file: string) {
    this.#file = file;
    const [boot, ...lines] = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').split('\n') : [];
    this.isFromEarlierBoot = boot !== this.#boot;
    try {
      for (const line of lines) this.#remember(JSON.parse(line || '[]'));
    } catch {
      // A crash damaged the rest. Files with no agreement are compared by content, so nothing is lost.
    }
  }

  record(agreements: Agreement[]): void {
    this.#remember(agreements);
    if (fs.existsSync(this.#file)) fs.appendFileSync(this.#file, `${JSON.stringify(agreements)}\n`);
    else this.compact();
  }

  compact(): void {
    fs.mkdirSync(dirname(this.#file), { recursive: true });
    fs.writeFileSync(`${this.#file}.new`, `${this.#boot}\n${JSON.stringify([...this.agreed.values()])}\n`);
    fs.renameSync(`${this.#file}.new`, this.#file);
  }

  #remember(agreements: Agreement[]): void {
    for (const agreement of agreements) {
      const [path, here, there] = agreement;
      if (here || there) this.agreed.set(path, agreement);
      else this.agreed.delete(path);
    }
  }
}
