import { useParams } from 'wouter';
import { useAllowed } from '../app/hooks.ts';
import { Header } from '../shell/header.tsx';
import { Page, SideTabs } from '../ui/layout.tsx';
import { SETTINGS_SECTIONS } from './sections.ts';

export default function Settings() {
  const { section } = useParams();
  const sections = useAllowed(SETTINGS_SECTIONS);
  const current = sections.find(({ id }) => id === section) ?? sections[0] ?? SETTINGS_SECTIONS[0];
  const tabs = sections.map((each) => ({
    ...each,
    href: `/settings/${each.id}`,
    current: each === current,
  }));
  return (
    <>
      <Header title="Settings" />
      <SideTabs label="Settings" tabs={tabs}>
        <Page className="max-w-3xl">
          <current.component />
        </Page>
      </SideTabs>
    </>
  );
}
