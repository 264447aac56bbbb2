// The little of Node that the package looks for.
declare var process: { versions?: { node?: string }; cwd(): string };
