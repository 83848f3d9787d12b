// Tests run the bundle that users run, so Vitest builds it first.
export { buildServer as setup } from './build.ts';
