package cumbre.paper;

import cumbre.protocol.Hot;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bukkit.Material;

/** Each block's number in hot calls, found with one array read. */
@SuppressWarnings("EnumOrdinal")
final class BlockNumbers {
    private final GameNames names;
    private volatile int[] byOrdinal = undeclared();

    BlockNumbers(GameNames names) {
        this.names = names;
    }

    void declare(List<String> blocks) {
        int[] numbers = undeclared();
        IntStream.range(0, blocks.size())
                .forEach(
                        number -> names.find(blocks.get(number)).ifPresent(block -> numbers[block.ordinal()] = number));
        byOrdinal = numbers;
    }

    int of(Material block) {
        return byOrdinal[block.ordinal()];
    }

    private static int[] undeclared() {
        int[] numbers = new int[Material.values().length];
        Arrays.fill(numbers, Hot.OTHER_BLOCK);
        return numbers;
    }
}
