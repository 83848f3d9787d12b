import { Tiles } from '../../ui/choices.tsx';
import { capitalise } from '../../ui/format.ts';
import { Section } from '../../ui/layout.tsx';
import { OTTERS, Otter } from '../../ui/otter.tsx';
import { Setting, useAgent, useSetting } from '../profile.tsx';

const AVATARS = Object.keys(OTTERS).map((look) => ({
  value: look,
  label: (
    <>
      <Otter look={look} className="h-auto w-full" />
      <span className="text-muted text-xs">{capitalise(look)}</span>
    </>
  ),
}));

export function Identity() {
  const [avatar = 'river', setAvatar] = useSetting<string>('avatar');
  return (
    <>
      <Section title="Identity" hint={`Commands and the API know it as “${useAgent().id}”.`}>
        <Setting path="name" label="Name" required maxLength={100} />
        <Setting path="role" label="Role" maxLength={500} hint="One line on what it is for." />
        <Setting path="email" label="Email" type="email" hint="Optional." />
      </Section>
      <Section title="Avatar">
        <Tiles
          label="Avatar"
          className="grid-cols-4 sm:grid-cols-8"
          optionClassName="flex-col gap-1 p-2 pb-1"
          options={AVATARS}
          value={avatar}
          onChange={setAvatar}
        />
      </Section>
    </>
  );
}
