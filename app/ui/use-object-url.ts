import { useEffect, useState } from 'react';

/** An address for a blob, good for as long as the component shows it. */
export function useObjectUrl(blob: Blob | undefined): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = blob && URL.createObjectURL(blob);
    setUrl(made);
    return () => void (made && URL.revokeObjectURL(made));
  }, [blob]);
  return url;
}
