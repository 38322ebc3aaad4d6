package cumbre.common;

import com.novi.serde.Bytes;
import cumbre.protocol.ChatLine;
import cumbre.protocol.Declaration;
import cumbre.protocol.Economy;
import cumbre.protocol.Effect;
import cumbre.protocol.Holders;
import cumbre.protocol.Permission;
import cumbre.protocol.PlayerId;
import cumbre.protocol.Question;
import cumbre.protocol.Sight;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Short ways to write what the engine would send. */
final class Script {
    private Script() {}

    static String text(String literal) {
        return "<text:" + hex(literal) + ">";
    }

    static String placeholder(String name) {
        return "<placeholder:" + hex(name) + ">";
    }

    /** Every stat is neutral at 1. */
    static Effect declare(List<String> stats, String... permissions) {
        var nodes = Stream.of(permissions).map(node -> new Permission(node, new Holders.Everyone()));
        var neutral = stats.stream().map(stat -> Wire.real(1));
        return new Effect.Declare(new Declaration(
                List.of(), nodes.toList(), stats, neutral.toList(), List.of(), new Economy.Own(), List.of()));
    }

    static Effect declare(Economy economy) {
        return new Effect.Declare(
                new Declaration(List.of(), List.of(), List.of(), List.of(), List.of(), economy, List.of()));
    }

    static Effect ask(long ticket, Avatar player, Question question) {
        return new Effect.Ask(ticket, Wire.id(player.id()), question);
    }

    static Effect run(String command) {
        return new Effect.Ask(0L, new PlayerId(0L, 0L), new Question.Run(command));
    }

    static Effect view(Avatar player, double... stats) {
        var packed = ByteBuffer.allocate(stats.length * Double.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        packed.asDoubleBuffer().put(stats);
        return new Effect.View(Wire.id(player.id()), 7, new Bytes(packed.array()));
    }

    static Effect chat(String markup, Avatar... readers) {
        return chat(new ChatLine(markup, Optional.empty(), Optional.empty()), readers);
    }

    static Effect chat(ChatLine line, Avatar... readers) {
        var to = Stream.of(readers).map(reader -> Wire.id(reader.id()));
        return new Effect.Show(to.toList(), new Sight.Chat(List.of(line)));
    }

    private static String hex(String text) {
        return HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_8));
    }
}
