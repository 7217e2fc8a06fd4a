import { pauseMs, theme } from "../settings";
import { ask } from "./Dialog";
import { Segments } from "./Fields";

export function showSettings(): void {
  void ask("Settings", () => <Settings />);
}

function Settings() {
  return (
    <>
      <h3>Theme</h3>
      <Segments
        label="Theme"
        value={theme.value}
        onChange={(value) => (theme.value = value)}
        options={[
          ["system", "Automatic"],
          ["light", "Light"],
          ["dark", "Dark"],
        ]}
      />
      <h3>Computers' pace</h3>
      <Segments
        label="Computers' pace"
        value={pauseMs.value}
        onChange={(value) => (pauseMs.value = value)}
        options={[
          [1600, "Slow"],
          [800, "Steady"],
          [300, "Quick"],
          [0, "Instant"],
        ]}
      />
    </>
  );
}
