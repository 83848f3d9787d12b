import { defineConfig } from 'drizzle-kit';

// A folder's schema.ts holds tables of control.db, and its agent-schema.ts tables of agent.db.
const agent = process.env.DATABASE === 'agent';

export default defineConfig({
  dialect: 'sqlite',
  casing: 'snake_case',
  schema: agent ? './src/*/agent-schema.ts' : './src/*/schema.ts',
  out: agent ? './migrations/agent' : './migrations/control',
});
