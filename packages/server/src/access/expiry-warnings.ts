import { type Device, isExpiring } from '@otterbot/shared';
import type { Logger } from 'pino';
import type { Clock } from '../core/clock.ts';
import type { NoticeBoard } from '../notices/notice-board.ts';
import type { Devices } from './devices.ts';
import type { PublicUrl } from './public-url.ts';

const LOOK_EVERY_MS = 6 * 3_600_000;

interface Deps {
  devices: Devices;
  publicUrl: PublicUrl;
  notices: NoticeBoard;
  clock: Clock;
  log: Logger;
}

const keyOf = ({ id, expiresAt }: Device) => `device-expiring:${id}:${expiresAt}`;

/** Tells the owner before an unused device is signed out, since a phone would just fall silent. */
export function createExpiryWarnings({ devices, publicUrl, notices, clock, log }: Deps) {
  const closing = new AbortController();
  devices.onSessionEnd((device) => notices.withdraw(keyOf(device)));

  function warn(): void {
    for (const device of devices.list()) {
      // With no public address, a browser is on this machine, where `otterbot` signs it in again.
      if (!isExpiring(device, clock.now()) || !(device.notified || publicUrl.get())) continue;
      notices.post(keyOf(device), {
        tone: 'trouble',
        title: `"${device.name}" will soon be signed out`,
        text: `It has not been used for a long time. Open OtterBot on it before ${device.expiresAt.slice(0, 10)}, and it stays signed in.`,
        link: '/settings/access',
      });
    }
  }

  async function watch(): Promise<void> {
    while (!closing.signal.aborted) {
      await Promise.try(warn).catch((err) => log.error({ err }, 'Could not warn of expiring devices'));
      await clock.sleep(LOOK_EVERY_MS, closing.signal).catch(() => {});
    }
  }

  return { resume: () => void watch(), close: () => closing.abort() };
}
