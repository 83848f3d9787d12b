import { startEngine } from '@otterbot/testkit';

/** For a row's `prepare`: starts the tests' Docker engine, which stays until this process ends. */
export async function prepareEngine(): Promise<void> {
  process.env.OTTERBOT_BENCH_ENGINE ??= JSON.stringify((await startEngine()).env);
}

/** Points a server, or the Docker client, at that engine. */
export function engineEnv(): Record<string, string> {
  return JSON.parse(process.env.OTTERBOT_BENCH_ENGINE ?? '');
}
