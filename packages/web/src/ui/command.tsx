import { CopyButton } from './button.tsx';
import { Code } from './exact-text.tsx';

/** Something for the owner to run in a terminal. */
export function Command({ text }: { text: string }) {
  return (
    <div className="flex items-center gap-1">
      <Code text={text} className="min-w-0 flex-1" />
      <CopyButton text={text} label="Copy the command" />
    </div>
  );
}
