import { addBot } from '../lib/otterbot.ts';
import { scaling } from './scaling.ts';
import { seedRuns } from './seeds.ts';
import { check } from './stage.ts';

export const runs = scaling(
  '100,000 past runs',
  100_000,
  {
    'those under way, and those unseen': 'the same job',
    'those that failed': 'ten times the job',
    'the office': 'the same job',
    'what they used': 'ten times the job',
    'open Home in the app': 'the same job',
    'a turn, from the first after a start': 'the same job',
    'add a bot': 'the same job',
    'delete their bot': 'ten times the job',
  },
  async (stage, size, timed) => {
    const { client, bot, turn, openApp } = stage;
    await seedRuns(stage, size);
    const none = async (status: 'active' | 'unseen' | 'failed') =>
      check((await client.listRuns({ query: { status } })).items.length === 0, `no ${status} run`);
    const used = async () => {
      const { items } = await client.getUsage({});
      check(items.reduce((sum, { calls }) => sum + calls, 0) === size, 'every call');
    };

    await timed('those under way, and those unseen', () => none('active').then(() => none('unseen')), 21);
    await timed('those that failed', () => none('failed'), 5);
    await timed('the office', () => client.getOffice(), 21);
    await timed('what they used', used, 5);
    const open = await openApp();
    await timed('open Home in the app', () => open('/', `main a[href^="/bots/${bot.id}"]`), 5);
    await timed('a turn, from the first after a start', () => turn(['Done.']), 21);
    let bots = 0;
    await timed('add a bot', () => addBot(stage, `bot-${bots++}`), 9);
    await timed('delete their bot', () => client.deleteAgent({ id: bot.id }));
  },
);
