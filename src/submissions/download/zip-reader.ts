// Only these parts of the library go into the connector, which people download.
export { Reader, ZipReader } from '@zip.js/zip.js/lib/zip-core.js';
