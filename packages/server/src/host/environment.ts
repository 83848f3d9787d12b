// Dropped by name too, since a key that OtterBot could pick up may not be in its store.
const CREDENTIAL_NAMES = [
  /^OTTERBOT_.*(KEY|TOKEN|SECRET|PASSWORD)/i,
  /^(ANTHROPIC|CLAUDE_CODE|OPENAI|AZURE_OPENAI|CODEX|OPENROUTER|GEMINI|GOOGLE_GENERATIVE_AI|GROQ|MISTRAL|DEEPSEEK|XAI|OLLAMA|LM_?STUDIO|BRAVE|TAVILY|SEARXNG)_(.*_)?(KEY|TOKEN|SECRET)$/i,
];

/** The owner's environment, less OtterBot's keys and tokens. */
export function commandEnvironment(
  env: NodeJS.ProcessEnv,
  isSecret: (value: string) => boolean,
): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(env).filter(
      ([name, value]) =>
        value !== undefined && !CREDENTIAL_NAMES.some((pattern) => pattern.test(name)) && !isSecret(value),
    ),
  );
}
