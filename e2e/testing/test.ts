import { test as base, expect } from '@playwright/test';

const MARK = 'Content policy violated:';

/** What the pages' content security policy has blocked since the last test ended. */
export const violations: string[] = [];

function reportViolations(mark: string) {
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile }) =>
    console.error(mark, effectiveDirective, blockedURI, sourceFile),
  );
}

/** Playwright's `test`, which also fails if any page breaks its content security policy. */
export const test = base.extend<{ policy: undefined }>({
  browser: async ({ browser }, use) => {
    const newContext = browser.newContext.bind(browser);
    browser.newContext = async (options) => {
      const context = await newContext(options);
      context.on('console', (line) => line.text().startsWith(MARK) && violations.push(line.text()));
      await context.addInitScript(reportViolations, MARK);
      return context;
    };
    await use(browser);
  },
  policy: [
    async ({ browser: _browser }, use) => {
      await use(undefined);
      expect(violations.splice(0)).toEqual([]);
    },
    { auto: true },
  ],
});
