import type { Metadata } from 'next';
import { Entrance } from '#app/screens/entrance/entrance.tsx';
import { PreloadKonva, PreloadScreen } from '#app/screens/entrance/screen-script.tsx';

/** A link's preview suits any game, and `Entrance` sets the icon. */
export const metadata: Metadata = {
  description: 'A seat at a real-time virtual tabletop. Open the link and play.',
  icons: null,
};

export default function Page() {
  return (
    <>
      <Entrance />
      <PreloadScreen />
      <PreloadKonva />
    </>
  );
}
