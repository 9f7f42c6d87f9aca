import first from './examples/first.py?raw';
import leetcode from './examples/leetcode.cpp?raw';
import mistake from './examples/mistake.py?raw';
import overflow from './examples/overflow.c?raw';

export const EXAMPLES = { first, mistake, overflow, leetcode };
export type ExampleName = keyof typeof EXAMPLES;
