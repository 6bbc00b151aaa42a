/** @type {(name: string, contents: Blob) => void} */
export function saveFile(name, contents) {
  const anchor = Object.assign(document.createElement("a"), { href: URL.createObjectURL(contents), download: name });
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
