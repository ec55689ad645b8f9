import type { z } from 'zod';
import { type Refusal, refuse } from './result.ts';

/** Checks outside input against a schema, and words the first fault for a person. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): { readonly ok: true; readonly value: z.output<Schema> } | Refusal {
  const parsed = schema.safeParse(input, { error: inPlainWords });
  if (parsed.success) return { ok: true, value: parsed.data };
  const [issue] = parsed.error.issues;
  return refuse(issue?.message ?? 'That is not valid.', issue?.path.join('.') || undefined);
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of named fields',
  record: 'a set of named fields',
};

const UNITS: Readonly<Record<string, string>> = { string: ' characters', array: ' items' };

function inPlainWords(issue: z.core.$ZodRawIssue): string {
  const name = issue.path?.findLast((key) => typeof key === 'string');
  const subject = name ? `“${name}”` : 'The input';
  if (issue.input === undefined) return `${subject} is missing.`;
  switch (issue.code) {
    case 'invalid_type':
      return `${subject} must be ${TYPE_NAMES[issue.expected] ?? issue.expected}.`;
    case 'too_big':
      return `${subject} can be at most ${issue.maximum}${UNITS[issue.origin] ?? ''}.`;
    case 'too_small':
      return issue.origin in UNITS && issue.minimum === 1
        ? `${subject} cannot be empty.`
        : `${subject} must be at least ${issue.minimum}${UNITS[issue.origin] ?? ''}.`;
    case 'invalid_value':
      return `${subject} must be one of: ${issue.values.join(', ')}.`;
    case 'unrecognized_keys':
      return `There is no field called “${issue.keys[0]?.slice(0, 40)}”.`;
    default:
      return `${subject} is not valid.`;
  }
}
