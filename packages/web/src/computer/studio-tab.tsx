import { DebianPackage, DriverName } from '@otterbot/shared';
import { Setting, useListSetting, useSetting } from '../studio/profile.tsx';
import { Field, Input, Options, Select } from '../ui/form.tsx';
import { capitalise } from '../ui/format.ts';
import { Section } from '../ui/layout.tsx';

const LISTED = { listed: 'Only its allowed hosts', none: 'Nothing' };
/** The first of each is the default. */
const REACHES = {
  browser: { public: 'The public internet', ...LISTED },
  shell: { registries: 'Package registries; other sites ask', public: 'The public internet', ...LISTED },
};

function Reach({ of }: { of: keyof typeof REACHES }) {
  const [reach, setReach] = useSetting<string>(`network.${of}`);
  return (
    <Field label={`The ${of} reaches`}>
      <Select value={reach ?? Object.keys(REACHES[of])[0]} onChange={({ target }) => setReach(target.value)}>
        <Options of={REACHES[of]} />
      </Select>
    </Field>
  );
}

function Driver() {
  const [driver, setDriver] = useSetting<string | undefined>('computer.driver');
  return (
    <Field
      label="Runs on"
      hint="Its sign-ins and its home stay behind when it moves. The working folder comes along."
    >
      <Select value={driver ?? ''} onChange={({ target }) => setDriver(target.value || undefined)}>
        <option value="">The server's engine</option>
        {DriverName.options.map((name) => (
          <option key={name} value={name}>
            {capitalise(name)}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function ComputerTab() {
  const [packages, input] = useListSetting('computer.packages', ' ');
  const wrong = packages.find((name) => !DebianPackage.safeParse(name).success);
  return (
    <>
      <Section title="Network" hint="Its allowed hosts are under “Folder and hosts”.">
        <div className="grid gap-4 sm:grid-cols-2">
          <Reach of="browser" />
          <Reach of="shell" />
        </div>
      </Section>
      <Section title="Machine" hint="A change restarts the computer at its next use.">
        <Driver />
        <Field
          label="More Debian packages"
          hint="Built in on Docker. It installs pip and npm packages for itself."
          problem={wrong && `“${wrong}” is not the name of a Debian package.`}
        >
          <Input spellCheck={false} placeholder="ffmpeg pandoc" {...input} />
        </Field>
        <Setting
          path="computer.memoryMiB"
          type="number"
          min={256}
          label="Memory in MiB"
          placeholder="2048"
          hint="For each of its two sandboxes."
        />
      </Section>
    </>
  );
}
