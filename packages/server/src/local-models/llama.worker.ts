import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Answer, Question } from './engine.ts';

// A process of its own, so that a crash in llama.cpp is not the server's, and all of its memory goes back.

const [folder = '', modelPath, window] = process.argv.slice(2);
const send = (answer: Answer) => process.send?.(answer);
// An ordinary exit would wait for the batch that llama.cpp is working on.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));

async function load() {
  const library = createRequire(join(folder, 'package.json')).resolve('node-llama-cpp');
  const { getLlama, LlamaChat } = await import(pathToFileURL(library).href);
  const llama = await getLlama({ build: 'never', skipDownload: true, progressLogs: false });
  // Its own least is four threads, which crawl on fewer cores.
  llama.maxThreads = llama.cpuMathCores;
  const model = await llama.loadModel({ modelPath });
  const contextSize = Math.min(Number(window), model.trainContextSize);
  const context = await model.createContext({ contextSize });
  return new LlamaChat({ contextSequence: context.getSequence() });
}

const loaded = load();
// The first question is told why.
loaded.catch(() => {});

async function answer({ history, maxTokens, stopAt }: Question): Promise<Answer> {
  const chat = await loaded;
  const chatHistory = [...history, { type: 'model', response: [] }];
  const { contextText } = chat.chatWrapper.generateContextState({ chatHistory });
  const inputTokens = contextText.tokenize(chat.model.tokenizer).length;
  const { contextSize } = chat.context;
  // The library would make room by dropping the start of the conversation.
  const room = contextSize - inputTokens - 8;
  if (room < Math.min(maxTokens, contextSize / 10))
    return { type: 'too-long', inputTokens, contextTokens: contextSize };

  let outputTokens = 0;
  const { metadata } = await chat.generateResponse(chatHistory, {
    maxTokens: Math.min(maxTokens, room),
    customStopTriggers: stopAt,
    contextShift: { size: 1 },
    // What Qwen advises. A penalty on repeats would alter the text that a call has to copy.
    temperature: 0.7,
    topP: 0.8,
    topK: 20,
    repeatPenalty: false,
    onResponseChunk({ type, text, tokens }: { type?: 'segment'; text: string; tokens: number[] }) {
      outputTokens += tokens.length;
      send({ type: type === 'segment' ? 'reasoning' : 'text', text });
    },
  });
  return { type: 'end', isCutShort: metadata.stopReason === 'maxTokens', inputTokens, outputTokens };
}

process.on('message', (question: Question) => {
  answer(question).then(send, (error: Error) => send({ type: 'error', message: error.message }));
});
