import type { Skill } from '@otterbot/shared';
import { Code, ExactText } from '../ui/exact-text.tsx';
import { formatBytes } from '../ui/format.ts';
import { Fold } from '../ui/layout.tsx';

/** The files beside SKILL.md, each of which opens to its text. */
export function FileList({ files }: Pick<Skill, 'files'>) {
  return files
    .filter(({ path }) => path !== 'SKILL.md')
    .map(({ path, bytes, text }) => (
      <Fold
        key={path}
        summary={
          <span className="wrap-anywhere">
            <ExactText text={path} /> ({formatBytes(bytes)})
          </span>
        }
      >
        {text === undefined ? (
          <p className="text-muted text-sm">It is not text, or is too long to show here.</p>
        ) : (
          <Code text={text} className="text-xs" />
        )}
      </Fold>
    ));
}
