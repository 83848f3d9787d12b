import type { SkillNeed } from '@otterbot/shared';

/** What a skill says that it needs. Saying so grants nothing. */
export interface Requirements {
  /** One program of each group. */
  programs?: string[][];
  variables?: string[];
  systems?: string[];
  tools?: string[];
  /** OpenClaw's configuration keys. */
  settings?: string[];
}

export interface Surroundings {
  hasSecret(name: string): boolean;
  hasTool(name: string): boolean;
  /** Undefined if the computer was not asked. */
  hasProgram(name: string): boolean | undefined;
}

/** The tool here that does the work of one of Hermes's tools or tool sets. */
const COUNTERPARTS = new Map([
  ['terminal', 'shell'],
  ['execute_code', 'shell'],
  ['web', 'web_fetch'],
  ['web_extract', 'web_fetch'],
  ['search', 'web_search'],
  ['file', 'read_file'],
  ['files', 'read_file'],
  ['patch', 'edit_file'],
  ['browser', 'browser_open'],
  ['browser_navigate', 'browser_open'],
]);

const SYSTEMS = new Map(
  Object.entries({ darwin: 'macOS', macos: 'macOS', win32: 'Windows', windows: 'Windows' }),
);

export function needsOf(
  requires: Requirements,
  { hasSecret, hasTool, hasProgram }: Surroundings,
): SkillNeed[] {
  const { systems = [], variables = [], tools = [], settings = [] } = requires;
  const runsOnLinux = systems.length === 0 || systems.some((system) => /^linux$/i.test(system));
  return [
    ...(runsOnLinux
      ? []
      : [
          {
            label: `${systems.map((system) => SYSTEMS.get(system) ?? system).join(' or ')} (a bot's computer runs Linux)`,
            met: false,
          },
        ]),
    ...(requires.programs ?? []).map((group) => ({
      label: `the program ${group.join(' or ')}`,
      met: group.some(hasProgram) || (group.every((name) => hasProgram(name) === false) ? false : undefined),
    })),
    ...variables.map((name) => ({ label: `the secret ${name}`, met: hasSecret(name) })),
    ...tools.map((name) => ({ label: `the tool ${name}`, met: hasTool(COUNTERPARTS.get(name) ?? name) })),
    ...settings.map((name) => ({ label: `OpenClaw's setting ${name}`, met: false })),
  ];
}
