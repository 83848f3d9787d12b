import { Home, readKeys } from '@otterbot/server/home';
import { type AgentSummary, type Client, splitModelRef } from '@otterbot/shared';
import { withServer } from '../connect.ts';
import { findModel } from '../find-model.ts';
import { plain } from '../terminal.ts';

async function check(what: string, work: () => Promise<string>): Promise<void> {
  try {
    console.log(plain(`ok    ${what}: ${await work()}`));
  } catch (error) {
    console.log(plain(`FAIL  ${what}: ${(error as Error).message}`));
    process.exitCode = 1;
  }
}

async function checkAgent(client: Client, { id, model = '', problem }: AgentSummary): Promise<string> {
  if (problem) throw new Error(problem);
  const { provider, modelId } = splitModelRef(model);
  const { models } = await client.listModels({ query: { provider, agentId: id } });
  // An alias is often not listed, so its absence is no proof of a fault.
  return models.includes(modelId)
    ? `${model} is there`
    : `${provider} answers, though it does not list ${modelId}`;
}

async function checkComputers(client: Client): Promise<string> {
  const { driver, summary, fix, maxAwake } = await client.getComputerEngine();
  if (!driver && fix)
    throw new Error(`${summary} Run this, and OtterBot will find the engine:\n\n  ${fix}\n`);
  if (!driver) return summary;
  return `${summary}. Up to ${maxAwake} sandboxes can be awake${fix ? `. For limits and a full desktop, run: ${fix}` : ''}`;
}

export function doctor(): Promise<void> {
  const home = new Home(process.env);
  return withServer(async ({ client, connection, closeServer }) => {
    await check('Server', async () =>
      closeServer ? 'not running; start it with `otterbot`' : `running at ${connection.url}`,
    );
    await check(
      'Key',
      async () =>
        `${home.root} opens with the key in ${(await readKeys(home, process.env))?.source}. Keep a copy of it`,
    );
    await check('Audit log', async () => {
      const { problem, entries } = await client.verifyAudit();
      if (problem) throw new Error(problem);
      return `${entries} entries, intact`;
    });
    await check('Computers', () => checkComputers(client));
    const { items: agents } = await client.listAgents();
    for (const agent of agents) await check(`Bot ${agent.id}`, () => checkAgent(client, agent));
    if (agents.length === 0) await check('Model', findModel);
  });
}
