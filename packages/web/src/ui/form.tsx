import { ChevronDown } from 'lucide-react';
import { type ComponentProps, createContext, type ReactNode, use, useId } from 'react';
import { cn } from './cn.ts';

const CONTROL =
  'w-full min-w-0 rounded-lg border border-edge bg-surface px-2.5 text-ink shadow-raised outline-offset-[-1px] aria-invalid:border-danger disabled:opacity-60 pointer-coarse:text-lg';

const FieldContext = createContext<{ id?: string; 'aria-describedby'?: string; 'aria-invalid'?: boolean }>(
  {},
);

export interface FieldProps {
  label: string;
  hint?: ReactNode;
  problem?: string;
  className?: string;
}

/** Labels and describes the one control inside it. */
export function Field({ label, hint, problem, className, children }: FieldProps & { children: ReactNode }) {
  const id = useId();
  const note = problem ?? hint;
  return (
    <div className={cn('flex min-w-0 flex-col gap-1.5', className)}>
      <label htmlFor={id} className="font-medium text-sm">
        {label}
      </label>
      <FieldContext
        value={{ id, 'aria-describedby': note ? `${id}-note` : undefined, 'aria-invalid': Boolean(problem) }}
      >
        {children}
      </FieldContext>
      {note && (
        <p id={`${id}-note`} className={cn('wrap-anywhere text-xs', problem ? 'text-danger' : 'text-muted')}>
          {note}
        </p>
      )}
    </div>
  );
}

export function Input({ className, ...rest }: ComponentProps<'input'>) {
  return (
    <input
      autoComplete="off"
      className={cn(CONTROL, 'h-9 pointer-coarse:h-10', className)}
      {...use(FieldContext)}
      {...rest}
    />
  );
}

/** A long row of zeros is hard to count, so a large number is also given in words. */
export function NumberInput(props: ComponentProps<'input'>) {
  const amount = Number(props.value);
  return (
    <span className="relative block">
      <Input {...props} type="number" />
      {amount >= 1e6 && (
        <span className="pointer-events-none absolute top-1/2 right-8 -translate-y-1/2 text-muted text-xs">
          {amount.toLocaleString('en', {
            notation: 'compact',
            compactDisplay: 'long',
            maximumFractionDigits: 2,
          })}
        </span>
      )}
    </span>
  );
}

export function SearchInput(props: ComponentProps<'input'>) {
  // It searches as one types. Enter would submit the form around it, such as the Studio's.
  return (
    <Input
      type="search"
      maxLength={500}
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      {...props}
    />
  );
}

export function FileInput(props: ComponentProps<'input'>) {
  return (
    <Input type="file" className="py-1.5 text-sm file:mr-3 file:font-medium file:text-accent" {...props} />
  );
}

export function Textarea({ className, ...rest }: ComponentProps<'textarea'>) {
  return <textarea className={cn(CONTROL, 'py-2', className)} {...use(FieldContext)} {...rest} />;
}

export function Select({ className, ...rest }: ComponentProps<'select'>) {
  return (
    <span className={cn('relative block min-w-0', className)}>
      <select
        className={cn(CONTROL, 'h-9 appearance-none truncate pr-8 pointer-coarse:h-10')}
        {...use(FieldContext)}
        {...rest}
      />
      <ChevronDown className="pointer-events-none absolute inset-y-0 right-2.5 my-auto text-muted" />
    </span>
  );
}

/** The options of a `Select`, by value: each a label, or something that has one. */
export function Options({ of }: { of: Record<string, string | { label: string }> }) {
  return Object.entries(of).map(([value, option]) => (
    <option key={value} value={value}>
      {typeof option === 'string' ? option : option.label}
    </option>
  ));
}

export function Switch({ checked, ...rest }: ComponentProps<'input'> & { checked: boolean }) {
  return (
    <span className="relative inline-flex shrink-0">
      <input
        type="checkbox"
        role="switch"
        aria-checked={checked}
        checked={checked}
        className="peer h-6 w-10 cursor-pointer appearance-none rounded-full bg-edge checked:bg-accent"
        {...rest}
      />
      <span className="pointer-events-none absolute top-1 left-1 size-4 rounded-full bg-surface shadow-raised transition-transform peer-checked:translate-x-4" />
    </span>
  );
}

/** A form that submits to a function. */
export function Form({
  onSubmit,
  className,
  ...rest
}: Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit(): void }) {
  return (
    <form
      className={cn('flex flex-col gap-4', className)}
      onSubmit={(event) => {
        event.preventDefault();
        // React bubbles through portals, so a form in a dialog would also submit the one behind it.
        event.stopPropagation();
        onSubmit();
      }}
      {...rest}
    />
  );
}
