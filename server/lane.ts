/** Makes a queue that runs its jobs one at a time. */
export function lane(): <T>(job: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const done = last.then(job);
    last = done.then(
      () => {},
      () => {},
    );
    return done;
  };
}
