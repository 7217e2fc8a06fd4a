export function classes(always: string, sometimes: Record<string, unknown>): string {
  return [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(" ");
}
