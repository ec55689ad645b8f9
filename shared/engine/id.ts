declare const brand: unique symbol;

/** A record's id. It is random, so it says nothing of what else exists. */
export type Id<Of extends string> = string & { readonly [brand]: Of };

/** The one place where text becomes an id. */
export function asId<Of extends string>(text: string): Id<Of> {
  return text as Id<Of>;
}
