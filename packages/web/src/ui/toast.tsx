import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { createContext, type ReactNode, use, useCallback, useEffect, useState } from 'react';

type ToastTone = 'good' | 'danger';

const ToastContext = createContext<(text: string, tone?: ToastTone) => void>(() => {});

export function useToast() {
  return use(ToastContext);
}

/** Shows the latest toast. Good news goes by itself; an error stays until it is dismissed. */
export function Toasts({ children }: { children: ReactNode }) {
  const [toast, setToast] = useState<{ text: string; tone: ToastTone }>();
  const show = useCallback((text: string, tone: ToastTone = 'good') => setToast({ text, tone }), []);
  useEffect(() => {
    if (toast?.tone !== 'good') return;
    const timer = setTimeout(() => setToast(undefined), 3000);
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <ToastContext value={show}>
      {children}
      <div role="status" className="pointer-events-none fixed inset-x-4 top-16 z-50 flex justify-center">
        {toast && (
          <div className="pointer-events-auto flex max-w-lg items-center gap-2.5 rounded-xl border bg-surface py-2 pr-2 pl-3.5 shadow-float">
            {toast.tone === 'good' ? (
              <CircleCheck className="text-good" />
            ) : (
              <CircleAlert className="text-danger" />
            )}
            <span className="wrap-anywhere">{toast.text}</span>
            <button
              type="button"
              aria-label="Dismiss"
              className="rounded-md p-1 text-muted hover:bg-wash"
              onClick={() => setToast(undefined)}
            >
              <X />
            </button>
          </div>
        )}
      </div>
    </ToastContext>
  );
}
