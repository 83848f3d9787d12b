import { Plus } from 'lucide-react';
import { useState } from 'react';
import { usePages } from '../app/hooks.ts';
import { useAgent, useSetting } from '../studio/profile.tsx';
import { Button } from '../ui/button.tsx';
import { Segments } from '../ui/choices.tsx';
import { SearchInput, Switch } from '../ui/form.tsx';
import { More, Row, Rows, Section } from '../ui/layout.tsx';
import { Loaded } from '../ui/status.tsx';
import { IndexStatus } from './index-status.tsx';
import { MemoryDialog } from './memory-dialog.tsx';
import { MemoryRow } from './memory-row.tsx';

const EMPTY = {
  all: 'Nothing yet. Tell it something worth keeping in a chat, or add a memory here.',
  pinned: 'Nothing is pinned. A pinned memory is recalled in every conversation.',
};

function Learning() {
  const [learn = true, setLearn] = useSetting<boolean>('memory.learn');
  const title = 'Learn from conversations';
  return (
    <Rows>
      <Row
        title={title}
        detail="Once a conversation has gone quiet, one model call keeps its summary and its facts."
      >
        <Switch aria-label={title} checked={learn} onChange={() => setLearn(learn ? false : undefined)} />
      </Row>
    </Rows>
  );
}

export function Memories() {
  const { id } = useAgent();
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState<keyof typeof EMPTY>('all');
  const [adding, setAdding] = useState(false);
  const q = search.trim() || undefined;
  const query = q ? { q, limit: 20 } : { pinned: String(shown === 'pinned'), limit: 50 };
  const pages = usePages('listMemories', { id, query }, { keepPrevious: true });
  const add = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      Add memory
    </Button>
  );
  return (
    <Section title="Memory" hint="What it keeps from one conversation to the next." action={add}>
      <Learning />
      <IndexStatus id={id} />
      <div className="mt-2 flex items-center gap-2">
        <SearchInput
          aria-label="Search memories"
          placeholder="Search as the bot does"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        {!q && (
          <Segments
            label="Show"
            value={shown}
            onChange={setShown}
            options={[
              { value: 'all', label: 'All' },
              { value: 'pinned', label: 'Pinned' },
            ]}
          />
        )}
      </div>
      <Loaded read={pages}>
        {(memories) => (
          <Rows empty={q ? 'Nothing matches.' : EMPTY[shown]}>
            {memories.map((memory) => (
              <MemoryRow key={memory.id} id={id} memory={memory} />
            ))}
          </Rows>
        )}
      </Loaded>
      <More pages={pages} />
      {adding && <MemoryDialog id={id} onClose={() => setAdding(false)} />}
    </Section>
  );
}
