import type { Page } from '@playwright/test';

/** Lets a test hold back what the server sends a page. Call it before the page loads. */
export async function downlinkOf(page: Page) {
  let open = Promise.resolve();
  await page.routeWebSocket(/socket\.io/, (socket) => {
    socket.connectToServer().onMessage((message) => open.then(() => socket.send(message)));
  });
  return {
    /** Holds every message until the function that it gives is called. */
    stall() {
      let release = () => {};
      open = new Promise((resolve) => {
        release = resolve;
      });
      return release;
    },
  };
}
