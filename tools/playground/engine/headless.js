// The playground with no page, for Node.js. Each line of input is an address, and each line of
// output is the outcome of its first pane, in JSON. The argument is the folder of the tools' files.
import { openAsBlob, readdirSync } from 'node:fs';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { readAddress } from './address.js';
import { startBackEnd } from './back-end.js';
import { compile } from './compile.js';
import { startFrontEnd } from './front-end.js';

const folder = process.argv[2];
const files = Object.fromEntries(await Promise.all(
  readdirSync(folder).map(async (name) => [name, await openAsBlob(`${folder}/${name}`)])));

/** @type {ReturnType<typeof startFrontEnd> | undefined} */
let clang;
/** @type {import('./compile.js').Tools} */
const tools = {
  backEnd: await startBackEnd(files),
  frontEnd: { translate: async (...request) => (await (clang ??= startFrontEnd(files))).translate(...request) },
};

for await (const line of createInterface(process.stdin)) {
  const { language, source = '', panes } = readAddress(line);
  console.log(JSON.stringify(await compile(tools, { language, source }, panes[0])));
}
