import { useAll } from '#app/connection/use-views.ts';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';

const ProposalPrompt = lazyPart(async () => (await import('./proposal-prompt.tsx')).ProposalPrompt);

/** The proposed stunts that this seat waits on or must answer, one at a time. */
export function Proposals() {
  const [first, ...others] = useAll('stunt-proposal');
  if (!first) return null;
  return (
    <Deferred>
      <ProposalPrompt key={first.id} proposal={first} more={others.length} />
    </Deferred>
  );
}
