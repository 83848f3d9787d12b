import { Fault } from '../../core/errors.ts';

const CARDINALS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ORDINALS =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth'.split(
    ' ',
  );
const FILLER = /\b(at|on|of|the|and|in|a|every|each|once|days?|o'clock)\b|[,&@]/g;

const oneOf = (words: string[]) => `(${words.join('|')})`;

function normalise(text: string): string {
  return text
    .toLowerCase()
    .replace(/\p{Pd}/gu, '-')
    .replace(/’/g, "'")
    .replace(/(?<![a-z])([ap])\.m\b\.?/g, '$1m')
    .replace(/[.!]$/, '')
    .replace(/[()]|: /g, ' ')
    .replace(/(?<=[a-z]) - (?=\d)(?<![ap]m - |noon - |midnight - )/g, ' ')
    .replace(/\b12(?::00)? (noon|midnight)\b/g, '$1')
    .replace(/ +/g, ' ')
    .replace(/(?<=[a-z])\/(?=[a-z])/g, ', ')
    .replace(/\bnightly\b/g, 'every night')
    .replace(/\b(?:every|each|once a) quarter\b|\bquarterly\b/g, 'every quarter')
    .replace(/\ban hour and a half\b/g, '90 minutes')
    .replace(/\bhalf (an |a )?hour\b/g, '30 minutes')
    .replace(/\bfortnight(ly)?\b/g, 'every 2 weeks')
    .replace(/\b(every|each) other\b/g, 'every 2')
    .replace(/\beveryday\b/g, 'every day')
    .replace(
      new RegExp(`\\b${oneOf(TENS)}(?:[ -]${oneOf(CARDINALS.slice(0, 9))})?\\b`, 'g'),
      (_, tens, ones) => String(20 + TENS.indexOf(tens) * 10 + CARDINALS.indexOf(ones) + 1),
    )
    .replace(new RegExp(`\\b${oneOf(CARDINALS)}\\b`, 'g'), (word) => String(CARDINALS.indexOf(word) + 1))
    .replace(new RegExp(`\\b${oneOf(ORDINALS)}\\b(?= \\S)`, 'g'), (word) => `${ORDINALS.indexOf(word) + 1}th`)
    .replace(/\b(every|an?|\d+) 2th\b(?! (\w*day|week))/g, '$1 second')
    .replace(/\b([23])0[ -]([1-9]th)\b/g, '$1$2')
    .replace(/\b(?:every|each) (\d+)(?:nd|rd|th) (minute|hour|day|week|month)\b(?! of)/g, 'every $1 $2s')
    .replace(/\bon the first$/, 'on the 1st');
}

/** A schedule in words, taken apart piece by piece. A word that nothing takes is refused, never ignored. */
export class Phrase {
  readonly #typed: string;
  #rest: string;

  constructor(typed: string) {
    this.#typed = typed;
    this.#rest = normalise(typed);
  }

  /** Removes every match, and gives the groups of each. */
  takeAll(pattern: string): (string | undefined)[][] {
    const expression = new RegExp(`(?<![\\w:./])(?:${pattern})(?![\\w:])`, 'g');
    const matches = [...this.#rest.matchAll(expression)];
    this.#rest = this.#rest.replace(expression, ',');
    return matches.map((match) => match.slice(1));
  }

  take(pattern: string): (string | undefined)[] | undefined {
    const [first, second] = this.takeAll(pattern);
    if (second) this.refuse('it says the same kind of thing twice. Make a routine for each');
    return first;
  }

  has(pattern: RegExp): boolean {
    return pattern.test(this.#rest);
  }

  finish(): void {
    const [word] = this.#rest.replace(FILLER, ' ').trim().split(/\s+/);
    if (
      /^(utc|gmt|[ecmp][sd]?t|ces?t|bst|ist|africa|america|asia|australia|europe|pacific)\b/.test(word ?? '')
    )
      this.refuse('it names a time zone. Leave that out, and give the routine its time zone');
    if (word) {
      this.refuse(
        `"${word}" is not understood there. Try "weekdays at 5pm", "every 2 hours", "the 1st of each month", "in two hours" or cron`,
      );
    }
  }

  refuse(reason: string): never {
    return refuse(this.#typed, reason);
  }
}

export const NEVER = 'it never fires: that time has passed, or there is no such day';

export function refuse(schedule: string, reason: string): never {
  throw new Fault('invalid', `The schedule "${schedule}" is refused: ${reason}.`);
}
