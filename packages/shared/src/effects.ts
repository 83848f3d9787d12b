// Apart from the schemas in policy.ts, so that the app shows a card without Zod.

interface EffectRow {
  label: string;
  byDefault: 'allow' | 'ask';
  /** Whether a card may offer "Always allow" for its target. */
  standing: boolean;
  /** The owner can refuse it, but not allow it. */
  alwaysAsks?: true;
}

/** The rows of a bot's policy: every kind of thing that a tool call can do. */
export const EFFECTS = {
  'file-read': { label: 'Read files in the working folder', byDefault: 'allow', standing: true },
  'file-write': { label: 'Write files in the working folder', byDefault: 'allow', standing: true },
  'web-read': { label: 'Read and search the public web', byDefault: 'allow', standing: true },
  'web-write': { label: 'Send an HTTP request that writes', byDefault: 'ask', standing: true },
  computer: { label: 'Run a command or act in its own computer', byDefault: 'allow', standing: false },
  'shell-site': {
    label: "Reach a site from its computer's shell, other than a package registry",
    byDefault: 'ask',
    standing: true,
  },
  'page-act': { label: 'Send, publish or delete through a web page', byDefault: 'ask', standing: true },
  payment: { label: 'Pay or order through a web page', byDefault: 'ask', standing: false, alwaysAsks: true },
  leak: {
    label: 'After reading your files or mail, send data to a site that you have not named',
    byDefault: 'ask',
    standing: true,
  },
  'mail-read': { label: 'Search and read mail', byDefault: 'allow', standing: true },
  'mail-file': { label: 'Save a draft; mark or move mail', byDefault: 'allow', standing: true },
  'mail-delete': { label: 'Move mail to the bin or to junk', byDefault: 'ask', standing: true },
  'mail-owner': { label: 'Send mail to you alone', byDefault: 'allow', standing: true },
  'mail-send': { label: 'Send mail to others', byDefault: 'ask', standing: true },
  'chat-owner': { label: 'Send you a message or a file in a chat app', byDefault: 'allow', standing: true },
  'chat-post': { label: 'Post to a named channel in a chat app', byDefault: 'ask', standing: true },
  'mcp-read': { label: 'Use an MCP tool that you marked read-only', byDefault: 'allow', standing: true },
  'mcp-call': { label: 'Use any other MCP tool', byDefault: 'ask', standing: true },
  'team-change': { label: 'Change a persona, skill, routine or the team', byDefault: 'ask', standing: false },
  'memory-change': {
    label: 'Change or forget a memory after reading outside text',
    byDefault: 'ask',
    standing: false,
  },
  team: { label: 'Hand work to other bots', byDefault: 'allow', standing: true },
  // No standing rule: a bot can rewrite what an allowed command runs.
  host: {
    label: 'Run a command on this machine, or write a file that it runs',
    byDefault: 'ask',
    standing: false,
  },
} as const satisfies Record<string, EffectRow>;
