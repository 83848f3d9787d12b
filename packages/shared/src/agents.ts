import { z } from 'zod';
import { TransportName } from './bus.ts';
import { type Endpoints, listOf } from './endpoint.ts';
import { LIMITS } from './limits.ts';
import { Policy } from './policy.ts';
import { ModelRef } from './providers.ts';

export const AgentId = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, 'use up to 64 lower-case letters, digits, "-" and "_"');

export const HostPattern = z
  .string()
  .regex(
    /^(\[[0-9a-f:.]+\]|[^\s/:@[\]]+)(:\d{1,5})?$/i,
    'use HOST or HOST:PORT, such as wiki.example.com:8080',
  );

const Limits = z.strictObject({
  tokensPerRun: z.int().positive().default(10_000_000),
  dollarsPerRun: z.number().positive().default(5),
  tokensPerDay: z.int().positive().default(50_000_000),
  dollarsPerDay: z.number().positive().default(20),
  minutesPerRun: z.number().positive().max(10_080).default(120).describe('Time spent waiting is not counted'),
  contextTokens: z.int().min(2000).optional().describe("Overrides the model's context window"),
});

const Network = z.strictObject({
  allow: z.array(HostPattern).max(1000).default([]),
  browser: z.enum(['public', 'listed', 'none']).optional().describe("What its computer's browser reaches"),
  shell: z
    .enum(['public', 'registries', 'listed', 'none'])
    .optional()
    .describe('What its shell reaches. With `registries`, the default, another site raises a card'),
});

export const DebianPackage = z
  .string()
  .regex(/^[a-z0-9][a-z0-9+.-]{0,100}[a-z0-9+]$/, 'use the name of a Debian package, such as ffmpeg');

export const DriverName = z.enum(['docker', 'bubblewrap', 'kubernetes']);
export type DriverName = z.infer<typeof DriverName>;

const ComputerSettings = z.strictObject({
  driver: DriverName.optional().describe('What runs it, if not what OTTERBOT_COMPUTER says'),
  packages: z.array(DebianPackage).max(200).optional(),
  memoryMiB: z.int().min(256).max(1_048_576).optional().describe('For each sandbox. 2048 by default'),
});

const Team = z.strictObject({
  subagents: z.int().min(0).max(1000).default(20).describe('For each run. 0 turns them off'),
  subagentDepth: z.int().min(1).max(LIMITS.hops).default(2),
  reviewPlans: z.boolean().default(false).describe('Its plans wait for the owner before they start'),
});

export const MAX_FALLBACKS = 10;

/** The contents of `profile.json`. */
export const Profile = z.strictObject({
  name: z.string().trim().min(1).max(100),
  role: z.string().max(500).default(''),
  email: z.email().optional(),
  avatar: z.string().max(64).optional(),
  transport: TransportName.optional().describe('In place of AGENT_TRANSPORT'),
  models: z.strictObject({
    chat: ModelRef,
    fallbacks: z
      .array(ModelRef)
      .max(MAX_FALLBACKS)
      .optional()
      .describe('Tried in order when the chat model fails'),
    background: ModelRef.optional().describe('For learning from conversations. By default, the chat model'),
    allowCloud: z
      .boolean()
      .optional()
      .describe('Lets a bot whose chat model is local use a hosted fallback or background model'),
    embedding: ModelRef.optional(),
  }),
  folder: z.string().min(1).max(4096).optional().describe('An absolute path, or one that starts with ~/'),
  limits: Limits.prefault({}),
  network: Network.prefault({}),
  computer: ComputerSettings.optional(),
  memory: z
    .strictObject({
      learn: z.boolean().optional().describe('False stops it learning from conversations in the background'),
      quietMinutes: z.number().positive().max(10_080).optional().describe('How long it waits to do so: 10'),
    })
    .optional(),
  team: Team.prefault({}),
  policy: Policy.default({}),
  disabledTools: z.array(z.string()).max(1000).default([]),
});
export type Profile = z.infer<typeof Profile>;

export const NewAgent = Profile.extend({ id: AgentId, soul: z.string().max(LIMITS.soulChars).default('') });
export type NewAgent = z.input<typeof NewAgent>;

export const Agent = NewAgent.extend({ workingFolder: z.string() });
export type Agent = z.infer<typeof Agent>;

export const AgentState = z
  .enum(['idle', 'working', 'waiting', 'paused', 'broken'])
  .describe('`waiting` is for the owner, and `paused` is for a model that cannot answer now');
export type AgentState = z.infer<typeof AgentState>;

export const AgentSummary = z.object({
  id: z.string(),
  name: z.string(),
  role: z.string(),
  avatar: z.string().optional(),
  model: z.string().optional(),
  state: AgentState,
  problem: z.string().optional().describe('For a broken profile: the file, the field and the fault'),
});
export type AgentSummary = z.infer<typeof AgentSummary>;

export const agentEndpoints = {
  listAgents: { method: 'GET', path: '/api/agents', summary: 'List the agents', reply: listOf(AgentSummary) },
  createAgent: {
    method: 'POST',
    path: '/api/agents',
    summary: 'Create an agent',
    body: NewAgent,
    reply: Agent,
    status: 201,
  },
  getAgent: { method: 'GET', path: '/api/agents/:id', summary: 'Read an agent', reply: Agent },
  updateAgent: {
    method: 'PATCH',
    path: '/api/agents/:id',
    summary: 'Change an agent, by JSON merge patch: objects merge, and null puts a field back to its default',
    body: z.record(z.string(), z.unknown()),
    reply: Agent,
  },
  deleteAgent: {
    method: 'DELETE',
    path: '/api/agents/:id',
    summary: 'Delete an agent with its conversations and secrets. Its working folder and audit entries stay',
  },
  exportAgent: {
    method: 'GET',
    path: '/api/agents/:id/export',
    summary: 'The body that would create this agent again. It holds no secret',
    reply: NewAgent,
  },
} as const satisfies Endpoints;
