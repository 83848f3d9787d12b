/** Scripts that put no spaces between words, and Korean, which joins its particles to them. */
const UNSPACED =
  /((?:(?=[\p{L}\p{M}])[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}])+)/u;
const WORD = /[\p{L}\p{N}\p{M}]+/gu;
const HAN = /\p{sc=Han}/u;

/** Questions are full of these and notes are not, so rarity alone would overrate them. */
const FUNCTION_WORDS = new Set(
  `a about after all also am an and another any are as at be because been before being between both but by can
  could d did do does doing don for from get got had has have he her hers him his how i if in into is it its just
  like ll m make many may me might more most much must my now of on or other our out over please re s said
  same shall she should since so some still such t take than that the their them then there these they this those
  through to too up us ve very was way we well were what when where which while who whom whose why will with would
  you your`.split(/\s+/),
);

/** Overlapping pairs find a word without knowing where it ends. A Han character can be a word by itself. */
function pairsIn(run: string): string[] {
  const characters = [...run];
  if (characters.length === 1) return characters;
  const pairs = characters.slice(1).map((character, index) => characters[index] + character);
  return [...pairs, ...characters.filter((character) => HAN.test(character))];
}

/** What is indexed of a text, and what is looked up. It holds only letters, marks and digits. */
export function wordsOf(text: string): string[] {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .split(UNSPACED)
    .flatMap((part, index) => (index % 2 === 1 ? pairsIn(part) : (part.match(WORD) ?? [])));
}

export const isFunctionWord = (word: string) => FUNCTION_WORDS.has(word);

const STEM_CHARS = 6;
const PERSON = new Set(['owner', 'user']);

/** What a text is about, roughly enough that "The owner lives in Oslo" and "I live in Oslo" give the same. */
export function stemsOf(text: string): string[] {
  const words = wordsOf(text).filter((word) => !isFunctionWord(word) && !PERSON.has(word));
  const stem = (word: string) =>
    /^[a-z]{4,}$/.test(word) ? word.replace(/s$/, '').slice(0, STEM_CHARS) : word;
  return [...new Set(words.map(stem))];
}

/** The share of a fact's stems that a text has. */
export function shareTold(fact: string, text: string): number {
  const [wanted, told] = [stemsOf(fact), new Set(stemsOf(text))];
  return wanted.filter((stem) => told.has(stem)).length / (wanted.length || 1);
}
