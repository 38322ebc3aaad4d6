package cumbre.papercheck;

import static cumbre.papercheck.Blows.hit;
import static cumbre.papercheck.Blows.strike;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.bukkit.ChatColor;
import org.bukkit.entity.Arrow;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AlliancesTest extends InGame {
    private Client bea;

    @BeforeEach
    void beaJoins() {
        bea = join("Bea");
    }

    static List<String> namesWithMarkup() {
        return List.of("<red>%cumbre_rank%&c'\"\\{name}", "<click:run_command:'/op'>x", "&#ff0000&l%s</gray>\\");
    }

    private void ally(String name) {
        command(ana, "alliance create " + name + " TAG", "has founded");
        command(ana, "alliance invite Bea", "has invited");
        eventually(() -> assertThat(Line.join(bea.chat())).contains("You are invited to " + name + "."));
        command(bea, "alliance accept TAG", "has joined");
    }

    private void open(String menu) {
        ana.type(menu);
        tick();
    }

    private static List<EntityDamageEvent> blowAndArrow(Client attacker, Client victim) {
        return List.of(
                strike(attacker, victim, 10),
                hit(attacker, attacker.meet(Arrow.class), victim, DamageCause.PROJECTILE, 10));
    }

    private static boolean lands(EntityDamageEvent event) {
        return !event.isCancelled() && event.getDamage() == 10;
    }

    @Test
    void alliesCannotHurtEachOther() {
        ally("Dragons");

        assertThat(blowAndArrow(ana, bea)).allMatch(EntityDamageEvent::isCancelled);
        assertThat(blowAndArrow(bea, ana)).allMatch(EntityDamageEvent::isCancelled);
    }

    @Test
    void anAllysBlowIsNoShieldAgainstAStrangers() {
        ally("Dragons");

        strike(ana, bea, 10);

        assertThat(bea.getNoDamageTicks()).isZero();
        assertThat(strike(join("Cai"), bea, 10)).matches(AlliancesTest::lands);
    }

    @Test
    void strangersAndRivalsCan() {
        ally("Dragons");
        Client cai = join("Cai");
        assertThat(blowAndArrow(ana, cai)).allMatch(AlliancesTest::lands);

        command(cai, "alliance create Wolves", "has founded");

        assertThat(blowAndArrow(cai, ana)).allMatch(AlliancesTest::lands);
    }

    @Test
    void whoeverLeavesIsAStrangerAgain() {
        ally("Dragons");

        command(bea, "alliance leave", "has left");

        assertThat(blowAndArrow(ana, bea)).allMatch(AlliancesTest::lands);
    }

    @ParameterizedTest
    @MethodSource("namesWithMarkup")
    void aNameStaysTextInChat(String name) {
        ally(name);

        assertThat(Line.join(bea.chat())).contains("Bea has joined " + name + ".");
        assertThat(bea.chat()).noneMatch(line -> line.click().equals("/op"));
        command(bea, "alliance info", name + " [TAG]");
        command(bea, "alliance top", "1. " + name + " level 0");
    }

    @ParameterizedTest
    @MethodSource("namesWithMarkup")
    void aNameStaysTextInMenus(String name) {
        ally(name);

        open("alliance");
        assertThat(Icons.texts(ana)).anyMatch(icon -> icon.startsWith(name + " [TAG]"));

        open("alliance disband");
        assertThat(Icons.texts(ana)).anyMatch(icon -> icon.contains("\n" + name + " ends for every member."));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <red>%cumbre_rank%&c'"\\{name} | ＜red＞％cumbre_rank％＆c＇＂＼｛name｝
            Dragons                        | Dragons
            """)
    void aPlaceholderGivesWideFormsOfMarkup(String name, String wide) throws IOException {
        // No title has the name unless the owner puts it there.
        configure("lang/en.yml", "alliances.title", "Hall of %cumbre_alliance_name%");
        reload();
        ally(name);

        open("alliance");

        assertThat(value(bea, "alliance_name")).isEqualTo(wide);
        assertThat(ChatColor.stripColor(ana.getOpenInventory().getTitle())).isEqualTo("Hall of " + wide);
        eventually(() -> assertThat(value(bea, "top_alliances_1_name")).isEqualTo(wide));
    }
}
