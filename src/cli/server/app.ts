import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { secureHeaders } from 'hono/secure-headers';
import { agentRoutes, type AgentOptions } from './agent-routes';
import type { Checker } from './checkers';
import { siteRoutes, type SiteFolders } from './site';

export type AppOptions = SiteFolders & AgentOptions;

export function createApp(check: Checker, options: AppOptions): Hono {
  return new Hono()
    .use(
      secureHeaders({
        // The pages carry the rest of their policy themselves, but a meta tag cannot state this part.
        contentSecurityPolicy: { frameAncestors: ["'none'"] },
        xFrameOptions: 'DENY',
        // These are for HTTPS, which is a proxy's business; browsers complain of them elsewhere.
        strictTransportSecurity: false,
        crossOriginOpenerPolicy: false,
        originAgentCluster: false,
      }),
      compress({ encoding: 'gzip' }),
    )
    .route('/', agentRoutes(check, options))
    .route('/', siteRoutes(options));
}
