package cumbre.playground;

import java.util.function.BiConsumer;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.builder.Command;
import net.minestom.server.command.builder.CommandContext;
import net.minestom.server.command.builder.CommandExecutor;
import net.minestom.server.command.builder.arguments.Argument;
import net.minestom.server.command.builder.arguments.ArgumentEnum;
import net.minestom.server.command.builder.arguments.ArgumentType;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.Instance;
import net.minestom.server.inventory.TransactionOption;

/** The few of vanilla's staff commands that are needed here, written as vanilla writes them. */
record StaffCommands(Instance world, Operators operators, Runnable stop) {
    private static final Argument<String> PLAYER = ArgumentType.Word("player");
    private static final int A_STACK = 64;

    void register() {
        add("stop", (_, _) -> stop.run());
        add("op", setStaff(true), PLAYER);
        add("deop", setStaff(false), PLAYER);

        var place = ArgumentType.RelativeVec3("x y z");
        add(
                "tp",
                onPlayer((player, context) -> {
                    var _ = player.teleport(
                            player.getPosition().withCoord(context.get(place).from(player)));
                }),
                PLAYER,
                place);

        var kind = ArgumentType.EntityType("entity");
        add(
                "summon",
                (sender, context) -> {
                    var _ = new EntityCreature(context.get(kind))
                            .setInstance(world, context.get(place).fromSender(sender));
                },
                kind,
                place);

        var item = ArgumentType.ItemStack("item");
        var count = ArgumentType.Integer("count").between(1, A_STACK).setDefaultValue(1);
        add(
                "give",
                onPlayer((player, context) -> player.getInventory()
                        .addItemStack(context.get(item).withAmount(context.get(count)), TransactionOption.ALL)),
                PLAYER,
                item,
                count);

        var mode = ArgumentType.Enum("mode", GameMode.class).setFormat(ArgumentEnum.Format.LOWER_CASED);
        add("gamemode", onPlayer((player, context) -> player.setGameMode(context.get(mode))), mode, PLAYER);

        var words = ArgumentType.StringArray("message");
        add("say", (_, context) -> Chat.announce(String.join(" ", context.get(words))), words);

        MinecraftServer.getCommandManager()
                .setUnknownCommandCallback((sender, _) -> sender.sendMessage("Unknown command. Try /cumbre help."));
    }

    private CommandExecutor setStaff(boolean staff) {
        return (sender, context) -> {
            operators.set(context.get(PLAYER), staff);
            sender.sendMessage(context.get(PLAYER) + (staff ? " is staff." : " is not staff."));
        };
    }

    private static CommandExecutor onPlayer(BiConsumer<Player, CommandContext> action) {
        return (sender, context) -> {
            Player player = MinecraftServer.getConnectionManager().getOnlinePlayerByUsername(context.get(PLAYER));
            if (player == null) {
                sender.sendMessage(context.get(PLAYER) + " is not online.");
            } else {
                action.accept(player, context);
            }
        };
    }

    private static void add(String name, CommandExecutor executor, Argument<?>... arguments) {
        var usage = new StringBuilder("Usage: /").append(name);
        for (Argument<?> argument : arguments) {
            usage.append(argument.isOptional() ? " [" + argument.getId() + "]" : " <" + argument.getId() + ">");
        }
        var command = new Command(name);
        command.setCondition((sender, line) -> {
            if (line != null && !Operators.isStaff(sender)) {
                sender.sendMessage("That is for staff. Type \"op <your name>\" at the server's console.");
            }
            return Operators.isStaff(sender);
        });
        command.setDefaultExecutor((sender, _) -> sender.sendMessage(usage.toString()));
        command.addSyntax(executor, arguments);
        MinecraftServer.getCommandManager().register(command);
    }
}
