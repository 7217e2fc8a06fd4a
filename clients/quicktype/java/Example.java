import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import command.Bot;
import command.Command;
import command.CommandCmd;
import command.Game;
import command.LogLine;
import command.Seat;
import command.Seed;
import event.Event;
import event.EventEnum;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Plays, saves and loads a game of each kind, and then saves and loads each record that is named as
 * an argument. Run ../generate.sh first, and have croupier on the PATH and Jackson on the class path.
 */
public class Example {
    // Later versions add fields to events.
    private final ObjectMapper mapper =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    private final Process engine =
            new ProcessBuilder("croupier").redirectError(ProcessBuilder.Redirect.INHERIT).start();

    private Example() throws IOException {}

    public static void main(String[] paths) throws IOException {
        var example = new Example();
        for (Game game : Game.values()) {
            example.play(game);
            example.saveAndLoad(game.toValue());
        }
        for (String path : paths) {
            Command load = named(CommandCmd.LOAD);
            load.setText(Files.readString(Path.of(path)));
            example.send(load);
            example.saveAndLoad(path);
        }
        example.send(named(CommandCmd.QUIT));
    }

    /** Follows the hints against a computer. */
    private void play(Game game) throws IOException {
        var seed = new Seed();
        seed.integerValue = 42L;
        var computer = new Seat();
        computer.setBot(Bot.GREEDY);
        Command start = named(CommandCmd.NEW_GAME);
        start.setGame(game);
        start.setSeed(seed);
        start.setPlayers(List.of(new Seat(), computer));
        Command hint = named(CommandCmd.HINT);
        hint.setTop(1L);
        hint.setState(false);
        for (Event reply = send(start); !reply.getState().getOver(); ) {
            reply = send(mapper.convertValue(send(hint).getBest(), Command.class));
        }
    }

    private void saveAndLoad(String name) throws IOException {
        Event saved = send(named(CommandCmd.LOG));
        Command load = named(CommandCmd.LOAD);
        load.setTable("copy");
        load.setLines(List.of(mapper.convertValue(saved.getLines(), LogLine[].class)));
        var state = send(load).getState();
        if (!mapper.valueToTree(state).equals(mapper.valueToTree(saved.getState()))) {
            throw new IOException(name + ": the loaded game differs");
        }
        long points = state.getPlayers().get(0).getTotal();
        System.out.printf("%s: %d lines, %d points%n", name, load.getLines().size(), points);
    }

    private Event send(Command own) throws IOException {
        engine.outputWriter(UTF_8).append(mapper.writeValueAsString(own)).append('\n').flush();
        Event reply = mapper.readValue(engine.inputReader(UTF_8).readLine(), Event.class);
        if (reply.getEvent() == EventEnum.ERROR) {
            throw new IOException(reply.getCode() + ": " + reply.getMessage());
        }
        return reply;
    }

    private static Command named(CommandCmd name) {
        var own = new Command();
        own.setCmd(name);
        return own;
    }
}
