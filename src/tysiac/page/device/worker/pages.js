// A snapshot without its empty pages. They are half of it, and cost no memory until they are written.
// It is laid out as two lengths, Pyodide's own head, a byte for each page, and the pages that are used.

const PAGE = 65_536;
const LENGTHS = 8;

/** @type {(memory: Uint8Array<ArrayBuffer>, number: number) => Uint8Array<ArrayBuffer>} */
const pageOf = (memory, number) => memory.subarray(number * PAGE, (number + 1) * PAGE);

/** @param {Uint8Array<ArrayBuffer>} page */
function isUsed({ buffer, byteOffset }) {
  const words = new Int32Array(buffer, byteOffset, PAGE / 4);
  for (let index = 0; index < words.length; index++) if (words[index] !== 0) return true;
  return false;
}

/**
 * @param {Uint8Array<ArrayBuffer>} snapshot Pyodide's: a head, and then all of its memory
 * @param {number} size that memory's
 */
export function packed(snapshot, size) {
  const [head, memory] = [snapshot.subarray(0, -size), snapshot.subarray(-size)];
  const pages = Array.from({ length: size / PAGE }, (_, number) => pageOf(memory, number));
  const used = Uint8Array.from(pages, (page) => Number(isUsed(page)));
  const lengths = Uint32Array.of(head.length, used.length);
  return new Blob([lengths, head, used, ...pages.filter((_, number) => used[number])]);
}

/** @param {ArrayBuffer} buffer */
export function unpacked(buffer) {
  const [headLength = 0, count = 0] = new Uint32Array(buffer, 0, 2);
  const used = new Uint8Array(buffer, LENGTHS + headLength, count);
  const pages = new Uint8Array(buffer, LENGTHS + headLength + count);
  return {
    head: new Uint8Array(buffer, LENGTHS, headLength).slice(),
    size: count * PAGE,
    /** It can be done once. @param {Uint8Array<ArrayBuffer>} memory */
    writeTo(memory) {
      let next = 0;
      used.forEach((isKept, number) => {
        const page = pageOf(memory, number);
        if (isKept) page.set(pageOf(pages, next++));
        else if (isUsed(page)) page.fill(0);
      });
      // Sent to nobody, it is freed now and not at the next full collection.
      const { port1, port2 } = new MessageChannel();
      port2.close();
      port1.postMessage(buffer, [buffer]);
      port1.close();
    },
  };
}
