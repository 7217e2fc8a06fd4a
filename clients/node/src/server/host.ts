// `host.json`, by which a server tells the app what its flags ask for.

export interface HostFile {
  kind: "rules" | "config" | "word_list" | "leaves";
  name: string;
  /** Changes whenever the content does. */
  stamp: string;
}

export interface Host {
  /** Each is at `files/N`, by its place here. */
  files: HostFile[];
  defaults: { config?: string; lexicon?: string };
  /** Whether it takes a game's log at `logs/ID`. */
  keepsLogs: boolean;
  /** Whether it has an engine of its own, with high scores. */
  hasEngine: boolean;
}
