'use client';

import { useEffect, useState } from 'react';
import { PassList } from '#app/entrance/pass-list.tsx';
import { allPasses, type Pass } from '#app/entrance/passes.ts';

export function RecentTables() {
  const [passes, setPasses] = useState<Pass[]>([]);

  useEffect(() => {
    const read = () => setPasses(allPasses());
    read();
    addEventListener('pageshow', read);
    return () => removeEventListener('pageshow', read);
  }, []);

  return <PassList title="Recent tables" passes={passes} />;
}
