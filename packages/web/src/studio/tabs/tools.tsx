import { useRead } from '../../app/hooks.ts';
import { Switch } from '../../ui/form.tsx';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { Badge, Loaded } from '../../ui/status.tsx';
import { useAgent, useSetting } from '../profile.tsx';

export function Tools() {
  const agentId = useAgent().id;
  const [off = [], setOff] = useSetting<string[]>('disabledTools');
  return (
    <Section title="Tools" hint="A tool that is off is not offered to the model.">
      <Loaded read={useRead('listTools', { query: { agentId } })}>
        {({ items }) => (
          <Rows>
            {items.map(({ name, description, available }) => (
              <Row key={name} title={<code className="text-sm">{name}</code>} detail={description}>
                {!available && <Badge>Not set up</Badge>}
                <Switch
                  aria-label={name}
                  checked={!off.includes(name)}
                  onChange={({ target }) =>
                    setOff(target.checked ? off.filter((each) => each !== name) : [...off, name])
                  }
                />
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
