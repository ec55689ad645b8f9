'use client';

import { useEffect, useState } from 'react';
import { PassList } from '#app/entrance/pass-list.tsx';
import { allPasses, forgetPass, type Pass, restorePass } from '#app/entrance/passes.ts';
import { takeWord } from '#app/entrance/word.ts';
import { toast } from '#app/ui/toast.tsx';

export function RecentTables() {
  const [passes, setPasses] = useState<Pass[]>([]);

  useEffect(() => {
    const read = () => setPasses(allPasses());
    read();
    const deleted = takeWord('deleted');
    if (deleted) toast(`${deleted} is deleted.`, { tone: 'success' });
    addEventListener('pageshow', read);
    return () => removeEventListener('pageshow', read);
  }, []);

  function remove(pass: Pass) {
    forgetPass(pass);
    setPasses(allPasses());
    function run() {
      restorePass(pass);
      setPasses(allPasses());
    }
    toast(`${pass.tableName} is off this list. It is still on the server, and its link opens it.`, {
      action: { label: 'Undo', run },
    });
  }

  return <PassList title="Recent tables" passes={passes} onRemove={remove} />;
}
