// Cuts a saved file into smaller ones, so that loading shows its progress, and no request is too
// large or too slow for a proxy. The app does the checking: see app/saves/checking.py.
import { ApiError } from "../../core/api.js";

/** Those of formats/saved_file.py, which sees only parts. A browser test holds them equal. */
const LIMITS = { megabytes: 32, limit: 5000 };
const MOST_PARTS = 25;
/** A request costs as much as several games that are here already. */
const LEAST_PART_BYTES = 256 * 1024;
const LONGEST_HEADING = 100;
const [BRACE, NEWLINE] = [0x7b, 0x0a];

/** @param {"damaged" | "too_large"} reason */
const refusal = (reason) => new ApiError({ area: "saves", reason, details: LIMITS });

/**
 * The first part is the heading alone, so that a file of another kind is refused unsent.
 * @param {Blob} file
 * @returns {Promise<Blob[]>} each in gzip, with the heading and some whole lines
 */
export async function partsOf(file) {
  const bytes = inUtf8(await unpacked(file));
  const brace = bytes.subarray(0, LONGEST_HEADING).indexOf(BRACE);
  const heading = bytes.subarray(0, brace < 0 ? LONGEST_HEADING : brace);
  const size = Math.max(LEAST_PART_BYTES, bytes.length / MOST_PARTS);
  const parts = [[heading]];
  let [start, lines] = [heading.length, 0];
  for (let end = start; end < bytes.length; ) {
    if (bytes[end] === BRACE && ++lines > LIMITS.limit) throw refusal("too_large");
    end = bytes.indexOf(NEWLINE, end) + 1 || bytes.length;
    if (end - start >= size || end === bytes.length) {
      parts.push([heading, bytes.subarray(start, end)]);
      start = end;
    }
  }
  return Promise.all(parts.map(packed));
}

/** @param {BlobPart[]} pieces */
function packed(pieces) {
  return new Response(new Blob(pieces).stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

/** @param {Blob} file */
async function unpacked(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const zipped = first === 0x1f && second === 0x8b;
  const stream = zipped
    ? file.stream().pipeThrough(new DecompressionStream("gzip"))
    : file.stream();
  const reader = stream.getReader();
  const chunks = [];
  for (let size = 0; size <= LIMITS.megabytes * 2 ** 20; ) {
    const { value } = await reader.read().catch(() => Promise.reject(refusal("damaged")));
    if (!value) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    size += value.length;
  }
  throw refusal("too_large");
}

/** Windows' editors write UTF-16, whose lines cannot be cut at a byte. @param {Uint8Array<ArrayBuffer>} bytes */
function inUtf8(bytes) {
  const little = bytes[0] === 0xff || bytes[1] === 0;
  if (!(little || bytes[0] === 0xfe || bytes[0] === 0)) return bytes;
  return new TextEncoder().encode(new TextDecoder(little ? "utf-16le" : "utf-16be").decode(bytes));
}
