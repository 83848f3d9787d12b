import { ArrowRightToLine, CornerDownLeft, Delete } from 'lucide-react';
import { useState } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import { Form, Input } from '../ui/form.tsx';

/** X11 names a Latin-1 character by its code, and any other by this plus its code. */
const UNICODE_KEYS = 0x0100_0000;
const KEYS = [
  { label: 'Backspace', icon: Delete, keysym: 0xff08 },
  { label: 'Tab', icon: ArrowRightToLine, keysym: 0xff09 },
  { label: 'Enter', icon: CornerDownLeft, keysym: 0xff0d },
];

/** A phone shows no keyboard for a canvas, and a password manager cannot fill one. */
export function Typist({ press }: { press(keysym: number): void }) {
  const [text, setText] = useState('');
  function type() {
    for (const character of text) {
      const code = character.codePointAt(0) as number;
      press(code < 0x100 ? code : UNICODE_KEYS + code);
    }
    setText('');
  }
  return (
    <>
      <Form className="flex-1 basis-full flex-row sm:basis-0 items-center gap-2" onSubmit={type}>
        <Input
          aria-label="Text to type"
          placeholder="Text to type, or paste"
          autoCapitalize="off"
          spellCheck={false}
          className="h-8"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button type="submit" disabled={!text}>
          Type
        </Button>
      </Form>
      {KEYS.map(({ keysym, ...key }) => (
        <IconButton key={keysym} look="plain" {...key} onClick={() => press(keysym)} />
      ))}
    </>
  );
}
