/** Gives a function that asks for `work` to be done soon, once however often it is asked meanwhile. */
export function soon(work: () => void): (milliseconds: number) => void {
  let asked = false;
  return (milliseconds) => {
    if (asked) return;
    asked = true;
    setTimeout(() => {
      asked = false;
      work();
    }, milliseconds).unref();
  };
}
