import { z } from 'zod';

const folded = (word: string) =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+/g, '');

/** The known word that matches, ignoring case and spacing, or else the word unchanged. */
export const matchKeyword = (known: readonly string[], word: string): string =>
  known.includes(word) ? word : (known.find((one) => folded(one) === folded(word)) ?? word);

/** Matches each key to a known one. A key written in two ways keeps both, so neither is lost. */
export function matchKeys<Value>(
  known: readonly string[],
  fields: Readonly<Record<string, Value>>,
): Record<string, Value> {
  const spelt = new Map<string, Value>();
  for (const [key, value] of Object.entries(fields)) {
    const proper = matchKeyword(known, key);
    spelt.set(Object.hasOwn(fields, proper) || spelt.has(proper) ? key : proper, value);
  }
  return Object.fromEntries(spelt);
}

const isFields = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Normalises hand-typed data to a schema's field names and choices, and unquotes numbers. */
export function normaliseFor(schema: z.core.$ZodType | undefined, value: unknown): unknown {
  if (
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodReadonly
  ) {
    return normaliseFor(schema.unwrap(), value);
  }
  if (typeof value === 'string') return normaliseWord(schema, value);
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    return value.map((item) => normaliseFor(schema.element, item));
  }
  if (!isFields(value)) return value;
  if (schema instanceof z.ZodObject) {
    const shape = new Map<string, z.core.$ZodType>(Object.entries(schema.shape));
    return normaliseFields(value, [...shape.keys()], (key) => shape.get(key));
  }
  if (schema instanceof z.ZodRecord) {
    return normaliseFields(value, choicesOf(schema.keyType), () => schema.valueType);
  }
  return value;
}

const choicesOf = (schema: unknown): string[] =>
  schema instanceof z.ZodEnum ? schema.options.map(String) : [];

function normaliseWord(schema: z.core.$ZodType | undefined, word: string): unknown {
  if (schema instanceof z.ZodNumber) return /^\s*[+-]?\d+\s*$/.test(word) ? Number(word) : word;
  if (schema instanceof z.ZodBoolean) return z.stringbool().safeParse(word.trim()).data ?? word;
  return matchKeyword(choicesOf(schema), word);
}

const normaliseFields = (
  fields: Record<string, unknown>,
  known: readonly string[],
  schemaOf: (key: string) => z.core.$ZodType | undefined,
) =>
  Object.fromEntries(
    Object.entries(matchKeys(known, fields)).map(([key, value]) => [
      key,
      normaliseFor(schemaOf(key), value),
    ]),
  );
