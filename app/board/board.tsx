export function Board() {
  return <div />;
}
