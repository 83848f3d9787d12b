import { type ReactNode, useId } from 'react';
import { cn } from './cn.ts';

interface ChoicesProps<Value> {
  label: string;
  value: Value | undefined;
  options: readonly { value: Value; label: ReactNode }[];
  onChange(value: NoInfer<Value>): void;
  className?: string;
  optionClassName?: string;
}

/** A radio group whose options are drawn by their labels. */
function Choices<Value extends string | number>(props: ChoicesProps<Value>) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={props.label} className={props.className}>
      {props.options.map((option) => (
        <label key={option.value} className={cn('relative', props.optionClassName)}>
          <input
            type="radio"
            name={name}
            checked={option.value === props.value}
            onChange={() => props.onChange(option.value)}
            className="absolute inset-0 z-1 size-full cursor-pointer appearance-none rounded-[inherit]"
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}

/** One of a few short options, side by side. */
export function Segments<Value extends string | number>(props: ChoicesProps<Value>) {
  return (
    <Choices
      {...props}
      className={cn('inline-flex w-fit shrink-0 rounded-lg bg-wash p-0.5', props.className)}
      optionClassName="flex h-7 items-center whitespace-nowrap rounded-md px-2.5 font-medium text-muted text-sm has-checked:bg-chosen has-checked:text-ink has-checked:shadow-raised has-checked:ring-1 has-checked:ring-edge pointer-coarse:h-9"
    />
  );
}

/** One of several options that each need a picture or a line of their own. */
export function Tiles<Value extends string | number>(props: ChoicesProps<Value>) {
  return (
    <Choices
      {...props}
      className={cn('grid gap-2', props.className)}
      optionClassName={cn(
        'flex items-center gap-3 rounded-xl border bg-surface p-3 hover:border-edge has-checked:border-accent has-checked:bg-accent-soft',
        props.optionClassName,
      )}
    />
  );
}
