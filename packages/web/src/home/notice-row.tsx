import type { Notice } from '@otterbot/shared';
import { Check, Info, TriangleAlert } from 'lucide-react';
import { useAction } from '../app/hooks.ts';
import { IconButton } from '../ui/button.tsx';
import { Row } from '../ui/layout.tsx';
import { Ago } from '../ui/time.tsx';

export function NoticeRow({ notice: { id, tone, title, text, link, createdAt } }: { notice: Notice }) {
  const dismiss = useAction((client) => client.dismissNotice({ id }));
  const lead = (
    <span
      className={`rounded-full p-2 ${tone === 'trouble' ? 'bg-warn-soft text-warn' : 'bg-accent-soft text-accent'}`}
    >
      {tone === 'trouble' ? <TriangleAlert /> : <Info />}
    </span>
  );
  const detail = (
    <>
      <span className={link ? 'line-clamp-3' : 'block'}>{text}</span>
      <span className="mt-0.5 block text-xs">
        <Ago at={createdAt} />
      </span>
    </>
  );
  return (
    <Row lead={lead} title={title} detail={detail} href={link}>
      <IconButton label="Dismiss" icon={Check} onClick={() => dismiss.mutate()} />
    </Row>
  );
}
