import { withServer } from '../connect.ts';

export function verify({ json }: { json?: boolean }): Promise<void> {
  return withServer(async ({ client }) => {
    const report = await client.verifyAudit();
    const verdict = report.ok
      ? `The audit log is intact: ${report.entries} entries.`
      : `The audit log is NOT intact. ${report.problem}`;
    console.log(json ? JSON.stringify(report) : verdict);
    process.exitCode = report.ok ? 0 : 1;
  });
}
