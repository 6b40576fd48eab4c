import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { prepareGame } from '../game';
import { createMcpServer } from '../mcp/server';
import { readRules } from '../read-rules';

export async function run({ rules, site }: { readonly rules: string; readonly site: string }): Promise<void> {
  const settings = { rules: await readRules(rules), site };
  // Not awaited: a first download may outlast the client's patience with the handshake.
  const loading = prepareGame();
  await createMcpServer(loading, settings).connect(new StdioServerTransport());
  await loading;
}
