import { HostPattern } from '@otterbot/shared';
import { Field, Textarea } from '../../ui/form.tsx';
import { Section } from '../../ui/layout.tsx';
import { Setting, useAgent, useListSetting } from '../profile.tsx';

export function Reach() {
  const [hosts, input] = useListSetting('network.allow', '\n');
  const wrong = hosts.find((host) => !HostPattern.safeParse(host).success);
  return (
    <>
      <Section title="Working folder" hint="The only place on this machine where it reads and writes files.">
        <Setting
          path="folder"
          label="Folder"
          spellCheck={false}
          placeholder="A folder of its own"
          hint={`An absolute path, or one that starts with ~/. Now: ${useAgent().workingFolder}`}
        />
      </Section>
      <Section
        title="Allowed hosts"
        hint="It can read the public web. A private address is refused unless it is here."
      >
        <Field
          label="Hosts"
          hint="One on each line, as HOST or HOST:PORT. A port on this machine is host.internal:PORT."
          problem={wrong && `“${wrong}” is not HOST or HOST:PORT. Leave out http:// and any path.`}
        >
          <Textarea
            rows={5}
            spellCheck={false}
            placeholder="nas.local:8080"
            className="font-mono text-sm"
            {...input}
          />
        </Field>
      </Section>
    </>
  );
}
