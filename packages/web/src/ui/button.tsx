import { Check, Copy, LoaderCircle, type LucideIcon } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { cn } from './cn.ts';
import { useToast } from './toast.tsx';

const LOOKS = {
  primary: 'bg-accent text-on-accent shadow-raised hover:brightness-110',
  plain: 'border border-edge bg-surface shadow-raised hover:bg-wash',
  quiet: 'text-muted hover:bg-wash hover:text-ink',
  danger: 'border border-danger/40 bg-danger-soft text-danger hover:border-danger',
};

type Look = keyof typeof LOOKS;

/** For a link that is to look like a button. */
export function buttonClass(look: Look = 'plain', className?: string): string {
  return cn(
    'inline-flex h-8 shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-lg px-3 font-medium text-sm disabled:opacity-50 pointer-coarse:h-10',
    LOOKS[look],
    className,
  );
}

export interface ButtonProps extends ComponentProps<'button'> {
  look?: Look;
  icon?: LucideIcon;
  /** Shows a spinner and takes no clicks. */
  busy?: boolean;
}

export function Button({ look, icon: Icon, busy, disabled, className, children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={buttonClass(look, className)} disabled={disabled || busy} {...rest}>
      {busy ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: ButtonProps & { label: string }) {
  return (
    <Button
      look="quiet"
      aria-label={label}
      title={label}
      className={cn('w-8 px-0 pointer-coarse:w-10', className)}
      {...rest}
    />
  );
}

export function CopyButton({ text, label, className }: { text: string; label: string; className?: string }) {
  const [copied, setCopied] = useState(false);
  const toast = useToast();
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      setTimeout(() => setCopied(false), 1500);
    } catch {
      toast('The browser would not copy. Select the text and copy it instead.', 'danger');
    }
  }
  return (
    <IconButton
      label={copied ? 'Copied' : label}
      icon={copied ? Check : Copy}
      className={className}
      onClick={copy}
    />
  );
}
