import { ImportBot } from '../roster/import-bot.tsx';
import { Header } from '../shell/header.tsx';
import { Page } from '../ui/layout.tsx';
import { SetupSteps } from './setup-steps.tsx';

export default function NewBot() {
  return (
    <>
      <Header title="New bot">
        <ImportBot />
      </Header>
      <Page className="max-w-2xl">
        <SetupSteps />
      </Page>
    </>
  );
}
