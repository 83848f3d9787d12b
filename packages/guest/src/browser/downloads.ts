import { EventEmitter } from 'node:events';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { CDPSession } from 'puppeteer-core';
import { MAX_FILE_BYTES } from '../protocol.ts';

export interface Download {
  guid: string;
  name: string;
  state: 'inProgress' | 'completed' | 'canceled';
}

const MAX_AT_ONCE = 20;

/** Files that pages send, kept until the server takes them. */
export class Downloads extends EventEmitter<{ begin: [Download, frameId: string]; end: [] }> {
  readonly #session: CDPSession;
  readonly #folder: string;
  readonly #running = new Map<string, Download>();

  constructor(session: CDPSession, folder: string) {
    super();
    this.#session = session;
    this.#folder = folder;
    session.on('Browser.downloadWillBegin', ({ guid, suggestedFilename: name, frameId }) => {
      const download: Download = { guid, name, state: 'inProgress' };
      this.#running.set(guid, download);
      this.emit('begin', download, frameId);
    });
    session.on('Browser.downloadProgress', ({ guid, state, receivedBytes, totalBytes }) => {
      if (Math.max(receivedBytes, totalBytes) > MAX_FILE_BYTES)
        session.send('Browser.cancelDownload', { guid }).catch(() => {});
      const download = this.#running.get(guid);
      if (!download || state === 'inProgress') return;
      download.state = receivedBytes > MAX_FILE_BYTES ? 'canceled' : state;
      this.#running.delete(guid);
      this.emit('end');
    });
  }

  async start(): Promise<void> {
    await rm(this.#folder, { recursive: true, force: true });
    await mkdir(this.#folder);
    const settings = { downloadPath: this.#folder, eventsEnabled: true };
    await this.#session.send('Browser.setDownloadBehavior', { behavior: 'allowAndName', ...settings });
  }

  /** Takes from a list those that have ended, as many as one reply can carry. */
  async collect(list: Download[]) {
    const files: { name: string; bytes: Uint8Array }[] = [];
    const notes: string[] = [];
    let room = MAX_FILE_BYTES;
    for (const download of list.splice(0)) {
      const { guid, name, state } = download;
      const bytes = state === 'completed' ? await readFile(join(this.#folder, guid)) : undefined;
      if (state === 'canceled') {
        notes.push(
          `The download of ${JSON.stringify(name)} failed, or was over ${MAX_FILE_BYTES / 2 ** 20} MiB.`,
        );
      } else if (!bytes || bytes.length > room || files.length === MAX_AT_ONCE) {
        list.push(download);
        notes.push(`Still downloading ${JSON.stringify(name)}. Look again to get it.`);
      } else {
        room -= bytes.length;
        files.push({ name, bytes });
        await rm(join(this.#folder, guid));
      }
    }
    return { files, notes };
  }
}
