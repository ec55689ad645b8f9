import { Entrance } from '#app/entrance/entrance.tsx';

export default function Page() {
  return <Entrance />;
}
