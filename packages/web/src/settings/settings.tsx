import { Suspense } from 'react';
import { useParams } from 'wouter';
import { Header } from '../shell/header.tsx';
import { Page, SideTabs } from '../ui/layout.tsx';
import { Loading } from '../ui/status.tsx';
import { SETTINGS_SECTIONS } from './sections.ts';

export default function Settings() {
  const { section } = useParams();
  const current = SETTINGS_SECTIONS.find(({ id }) => id === section) ?? SETTINGS_SECTIONS[0];
  const tabs = SETTINGS_SECTIONS.map((each) => ({
    ...each,
    href: `/settings/${each.id}`,
    current: each === current,
  }));
  return (
    <>
      <Header title="Settings" />
      <SideTabs label="Settings" tabs={tabs}>
        <Page className="max-w-3xl">
          <Suspense fallback={<Loading />}>
            <current.component />
          </Suspense>
        </Page>
      </SideTabs>
    </>
  );
}
