import { Link, useParams } from 'wouter';
import { usePendingCards, useRead } from '../app/hooks.ts';
import { Header } from '../shell/header.tsx';
import { buttonClass } from '../ui/button.tsx';
import { plural } from '../ui/format.ts';
import { Page } from '../ui/layout.tsx';
import { Loaded } from '../ui/status.tsx';
import { CardWithSource } from './card-list.tsx';

/** One card alone, which is what a notification opens. */
export default function CardPage() {
  const { id = '' } = useParams();
  const card = useRead('getApproval', { id });
  const others = usePendingCards().data?.items.filter((each) => each.id !== id).length ?? 0;
  return (
    <>
      <Header title="Card" />
      <Page className="max-w-3xl gap-4">
        <Loaded read={card}>{(approval) => <CardWithSource key={id} approval={approval} />}</Loaded>
        {others > 0 && (
          <Link href="/inbox" className={buttonClass('quiet', 'self-center')}>
            {plural(others, 'more card is', 'more cards are')} waiting
          </Link>
        )}
      </Page>
    </>
  );
}
