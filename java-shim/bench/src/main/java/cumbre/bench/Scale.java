package cumbre.bench;

import java.io.IOException;
import java.io.StringReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;

/** How large a config is. */
enum Scale {
    DEFAULT(1),
    TENFOLD(10);

    /** Each file with the setting that lists its entries. */
    private static final Map<String, String> LISTS = Map.ofEntries(
            Map.entry("abilities.yml", "abilities"),
            Map.entry("armors.yml", "sets"),
            Map.entry("arsenal.yml", "upgrades"),
            Map.entry("attributes.yml", "attributes"),
            Map.entry("boosters.yml", "boosters"),
            Map.entry("bosses.yml", "bosses"),
            Map.entry("crystals.yml", "crystals"),
            Map.entry("currencies.yml", "currencies"),
            Map.entry("enchants.yml", "enchants"),
            Map.entry("gear.yml", "gear"),
            Map.entry("npcs.yml", "npcs"),
            Map.entry("quests.yml", "quests"),
            Map.entry("masteries.yml", "masteries"),
            Map.entry("levels.yml", "tracks"),
            Map.entry("research.yml", "research"),
            Map.entry("robots.yml", "robots"),
            Map.entry("senators.yml", "senators"),
            Map.entry("skill-tree.yml", "skills"),
            Map.entry("skins.yml", "skins"),
            Map.entry("vip.yml", "tiers"));

    private final int copies;

    Scale(int copies) {
        this.copies = copies;
    }

    /** Copies a plugin folder's files, with the same profiles and with this many of each entry, but in those that are spared. */
    Path copy(Path from, String... spared) throws IOException {
        Path to = Files.createTempDirectory(from.getParent(), "copy");
        try (Stream<Path> files = Files.list(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, to.resolve(file.getFileName()));
            }
        }
        for (var list : LISTS.entrySet()) {
            if (!List.of(spared).contains(list.getKey())) {
                multiply(to.resolve(list.getKey()), list.getValue());
            }
        }
        return to;
    }

    private void multiply(Path file, String setting) throws IOException {
        String text = Files.readString(file);
        MappingNode whole = read(text);
        for (int copy = 2; copy <= copies; copy++) {
            // Read anew, since a node that is used twice is written as an alias.
            for (NodeTuple entry : entries(read(text), setting)) {
                var id = (ScalarNode) entry.getKeyNode();
                var renamed = new ScalarNode(id.getTag(), id.getValue() + "-" + copy, null, null, id.getScalarStyle());
                entries(whole, setting).add(new NodeTuple(renamed, entry.getValueNode()));
            }
        }
        try (Writer out = Files.newBufferedWriter(file)) {
            new Yaml().serialize(whole, out);
        }
    }

    private static MappingNode read(String text) {
        return (MappingNode) new Yaml().compose(new StringReader(text));
    }

    private static List<NodeTuple> entries(MappingNode file, String setting) {
        return file.getValue().stream()
                .filter(entry -> ((ScalarNode) entry.getKeyNode()).getValue().equals(setting))
                .map(entry -> ((MappingNode) entry.getValueNode()).getValue())
                .findAny()
                .orElseThrow();
    }
}
