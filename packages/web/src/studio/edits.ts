/** Unsaved changes to an agent, by dotted path, such as `limits.tokensPerRun`. `null` asks for the default. */
export type Edits = Record<string, unknown>;

export function valueAt(source: unknown, path: string): unknown {
  return path.split('.').reduce((value, key) => Object(value)[key], source);
}

/** The edits as a JSON merge patch, so that saving leaves alone whatever was changed elsewhere meanwhile. */
export function patchOf(edits: Edits): Record<string, unknown> {
  const patch: Record<string, unknown> = {};
  for (const [path, value] of Object.entries(edits)) {
    const keys = path.split('.');
    const last = keys.pop() as string;
    let parent = patch;
    for (const key of keys) {
      parent[key] ??= {};
      parent = parent[key] as Record<string, unknown>;
    }
    parent[last] = value;
  }
  return patch;
}
