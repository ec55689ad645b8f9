import { DeadEnd } from '#app/entrance/gate.tsx';

export default function NotFound() {
  return (
    <DeadEnd title="There is no page here">
      <p>If you were invited to a table, ask your GM to send the link again, and open all of it.</p>
    </DeadEnd>
  );
}
