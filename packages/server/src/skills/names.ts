export const MAIN_FILE = 'SKILL.md';

/** For a skill that cannot be read and has no file name either. */
export const UNNAMED = 'skill';

/** A skill's files by their paths, with `MAIN_FILE` spelled just so. */
export type Files = Map<string, Uint8Array>;

/** Lower case with single hyphens, as the format asks. Letters of any script are kept. */
export function slugOf(text: string): string {
  const words =
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  // 64 characters, and few enough bytes for a folder's name.
  const slug = [...words.join('-').replace(/\p{Default_Ignorable_Code_Point}/gu, '')].slice(0, 64);
  while (Buffer.byteLength(slug.join('')) > 200) slug.pop();
  return slug.join('').replace(/-$/, '');
}

export const isMainFile = (name: string) => name.toLowerCase() === 'skill.md';

/** A Markdown file that is a skill by itself. Hermes describes each category in a DESCRIPTION.md. */
export const isLooseSkill = (name: string) =>
  /^[^.].*\.(md|markdown)$/i.test(name) &&
  !/^(readme|license|changelog|contributing|description)\./i.test(name);

/** What version control and desktops leave in a folder. */
export const isLitter = (name: string) => /^(\.git|__MACOSX|\.DS_Store|\._.*|Thumbs\.db)$/i.test(name);

export const stemOf = (path: string) => path.replace(/^.*\/|\.\w{1,8}$/g, '');

export const isScript = (bytes: Uint8Array) => bytes[0] === 0x23 && bytes[1] === 0x21;
