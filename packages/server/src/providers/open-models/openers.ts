// How a call, or a made-up result, begins in text. Every run is bounded, so a stream is held back by a few characters at most.

const FENCE = '(?:```\\w{0,12}\\s{0,8})?';
const LIST = '(?:\\[\\s{0,16})?';
const TAG =
  '<(?:tool_calls?|function_calls?|tools|tool_use|tool_response)>|<function[= ]|<invoke |<\\|python_tag\\|>|\\[TOOL_(?:CALLS|REQUEST)\\]';
const KEY = 'name|tool|tool_name|tool_calls?|function|function_call|type|id|arguments|parameters';

export const OPENER = new RegExp(`${FENCE}(?:${TAG}|${LIST}\\{\\s{0,16}["']?(?:${KEY})["']? ?:)`);

/** The end of a text, as far as it could still grow into an opener. It may be empty. */
export const PARTIAL_OPENER = new RegExp(
  `(?:\`{1,2}|${FENCE}(?:<[\\w|]{0,16}|\\[[A-Z_]{1,12}|${LIST}(?:\\{\\s{0,16}["']?\\w{0,13}["']? ?)?))$`,
);
