import { AgentDatabases } from './agent-databases.ts';
import { BlobStore } from './blob-store.ts';
import { Database } from './database.ts';
import type { Home } from './home.ts';
import type { Keys } from './keys.ts';
import { readMigrations } from './migrations.ts';

export function openStorage(home: Home, keys: Keys) {
  const databaseKey = keys.derive('database');
  return {
    // A step changes a small row in each of some twenty pages, and every such page is encrypted and written whole.
    control: new Database(home.controlDb, databaseKey, readMigrations('control'), { pageBytes: 2048 }),
    agentDatabases: new AgentDatabases(home, databaseKey),
    blobs: new BlobStore(home, keys.derive('blobs')),
  };
}
