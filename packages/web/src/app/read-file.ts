// Files that the owner has picked, dropped or pasted.

function read(file: File, how: 'readAsDataURL' | 'readAsText'): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(`${file.name} could not be read. A folder cannot be attached.`));
    reader[how](file);
  });
}

/** A file as the API takes one. */
export async function encodeFile(file: File): Promise<{ name: string; data: string }> {
  return { name: file.name, data: (await read(file, 'readAsDataURL')).replace(/^.*?(,|$)/, '') };
}

/** Unlike `file.text()`, a `FileReader` honours a byte-order mark. */
export async function readJson(file: File): Promise<unknown> {
  const { parseTypedJson } = await import('@otterbot/shared/typed-text');
  return read(file, 'readAsText')
    .then(parseTypedJson)
    .catch((error: Error) => Promise.reject(new Error(`${file.name} is not JSON: ${error.message}`)));
}
