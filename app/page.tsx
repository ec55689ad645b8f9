import { FrontPage } from '#app/front/front-page.tsx';

export default function Page() {
  return <FrontPage />;
}
