import { serveSite } from "./server.ts";

export default async function globalSetup(): Promise<() => Promise<void>> {
  const site = await serveSite();
  process.env.TERCET_SITE_URL = site.url;
  return site.close;
}
