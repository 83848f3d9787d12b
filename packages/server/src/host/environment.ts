// Dropped by name too, since a key that OtterBot could pick up may not be in its store.
const CREDENTIAL_NAMES = [
  /^OTTERBOT_.*(KEY|TOKEN|SECRET|PASSWORD)/i,
  /^(ANTHROPIC|CLAUDE_CODE|OPENAI|AZURE_OPENAI|CODEX|OPENROUTER|GEMINI|GOOGLE_GENERATIVE_AI|GROQ|MISTRAL|DEEPSEEK|XAI|OLLAMA|LM_?STUDIO|BRAVE|TAVILY|SEARXNG)_(.*_)?(KEY|TOKEN|SECRET)$/i,
];

// A stored secret can be a word, such as a user name, that these happen to hold.
const ESSENTIAL = ['PATH', 'HOME'];

/** The owner's environment, less OtterBot's keys and tokens. */
export function commandEnvironment(
  env: NodeJS.ProcessEnv,
  isSecret: (value: string) => boolean,
): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(env).filter(
      ([name, value]) =>
        value !== undefined &&
        !CREDENTIAL_NAMES.some((pattern) => pattern.test(name)) &&
        (ESSENTIAL.includes(name) || !isSecret(value)),
    ),
  );
}
