/** An upload that cannot be used. Its message tells the sender why, and what to try. */
export class BadFile extends Error {
  readonly status: 400 | 413;

  constructor(message: string, status: 400 | 413 = 400) {
    super(message);
    this.status = status;
  }
}
