import { type Benchmark, medianOf, type Row } from './lib/benchmark.ts';
import { faster, type Measure, smaller } from './lib/table.ts';
import { otterBot, type Scenario, trial } from './runtime/contender.ts';
import { LANGGRAPH, langGraph } from './runtime/langgraph.ts';
import { OPENCLAW, openClaw } from './runtime/openclaw.ts';
import * as scenarios from './runtime/scenarios.ts';
import { helpTime, installOtterBot, openClawSize, otterBotSize } from './runtime/size.ts';

const besideOpenClaw = (scenario: Scenario, measure: Measure): Row => ({
  measures: [measure],
  otterbot: trial(otterBot, scenario),
  peer: { ...OPENCLAW, trial: trial(openClaw, scenario) },
});

export const runtime: Benchmark = {
  start: besideOpenClaw(scenarios.start, faster(15, 'Start until healthy')),
  memory: besideOpenClaw(scenarios.idleMemory, smaller(7, 'Idle memory, 15 s after start')),
  bots: {
    measures: [{ label: 'Memory added by 1,000 idle bots', unit: 'MiB', target: { under: 20 } }],
    otterbot: trial(otterBot, scenarios.idleBots),
  },
  request: besideOpenClaw(scenarios.requestSize, smaller(4, 'Request sent for "hi"', 'kB')),
  turn: besideOpenClaw(scenarios.warmTurn, faster(20, 'Warm turn')),
  loop: besideOpenClaw(scenarios.shortLoop, faster(4, 'Step of a 20-step tool loop')),
  concurrent: besideOpenClaw(scenarios.manyConversations, {
    label: '20 conversations at once',
    unit: 'turns/s',
    target: { times: 25, better: 'more' },
  }),
  'long-loop': {
    measures: [faster(2, 'Step of a 200-step loop'), smaller(20, 'Stored by a 200-step loop')],
    otterbot: trial(otterBot, scenarios.longLoop),
    peer: { ...LANGGRAPH, trial: trial(langGraph, scenarios.longLoop) },
  },
  recovery: {
    measures: [faster(10, 'From restart to a crashed run going on')],
    // A home for each crash, since OpenClaw takes three crashes in five minutes for a crash loop.
    otterbot: medianOf(3, trial(otterBot, scenarios.recovery)),
    peer: { ...OPENCLAW, trial: medianOf(3, trial(openClaw, scenarios.recovery)) },
  },
  help: {
    measures: [{ label: '`otterbot --help`', unit: 'ms', target: { under: 100 } }],
    prepare: installOtterBot,
    otterbot: medianOf(21, helpTime),
  },
  size: {
    measures: [smaller(5, 'Installed size')],
    prepare: installOtterBot,
    otterbot: otterBotSize,
    peer: { ...OPENCLAW, trial: openClawSize },
  },
};
