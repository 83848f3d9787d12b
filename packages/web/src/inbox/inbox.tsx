import { History, Inbox as InboxIcon } from 'lucide-react';
import { useParams } from 'wouter';
import { useLimited, usePages, usePendingCards } from '../app/hooks.ts';
import { CardList, CardWithSource, useCardsSeen } from '../cards/card-list.tsx';
import { Header } from '../shell/header.tsx';
import { More, Page, Tabs } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/status.tsx';
import { StandingRules } from './rules.tsx';

function Waiting() {
  const pending = usePendingCards();
  const cards = useCardsSeen(pending.data?.items);
  return (
    <Loaded read={pending}>
      {({ items }) =>
        cards.length > 0 ? (
          <CardList cards={cards} pending={items} />
        ) : (
          <Empty icon={InboxIcon} title="Nothing is waiting for you">
            When a bot wants to do something sensitive, or has a question, its card lands here. Cards never
            time out.
          </Empty>
        )
      }
    </Loaded>
  );
}

function Decided() {
  const pages = usePages('listApprovals', { query: { limit: 20 } });
  return (
    <Loaded read={pages}>
      {(all) => {
        const decided = all.filter(({ status }) => status !== 'pending');
        return (
          <>
            {decided.map((card) => (
              <CardWithSource key={card.id} approval={card} />
            ))}
            {decided.length === 0 && !pages.hasNextPage && <Empty icon={History} title="No decisions yet" />}
            <More pages={pages} />
          </>
        );
      }}
    </Loaded>
  );
}

const WAITING = { id: 'waiting', label: 'Waiting', component: Waiting };
const TABS = [
  WAITING,
  { id: 'decided', label: 'Decided', component: Decided },
  { id: 'rules', label: 'Rules', component: StandingRules },
];

export default function Inbox() {
  const { tab } = useParams();
  const tabs = useLimited() ? TABS.filter(({ id }) => id !== 'rules') : TABS;
  const current = tabs.find(({ id }) => id === tab) ?? WAITING;
  return (
    <>
      <Header title="Inbox">
        <Tabs
          label="Inbox"
          tabs={tabs.map(({ id, label }) => ({ label, href: `/inbox/${id}`, current: id === current.id }))}
        />
      </Header>
      <Page className="max-w-3xl gap-4">
        <current.component />
      </Page>
    </>
  );
}
