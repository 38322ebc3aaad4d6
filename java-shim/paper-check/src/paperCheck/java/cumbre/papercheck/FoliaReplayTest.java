package cumbre.papercheck;

import org.junit.jupiter.api.Nested;

/** Other tests, played again on Folia. The rest count on effects that come within the tick of a console command. */
class FoliaReplayTest {
    @Nested
    @OnFolia
    class Bosses extends BossesTest {}

    @Nested
    @OnFolia
    class Breaking extends BreakingTest {}

    @Nested
    @OnFolia
    class DragonAbilities extends DragonAbilitiesTest {}

    @Nested
    @OnFolia
    class DragonFights extends DragonFightsTest {}

    @Nested
    @OnFolia
    class Menus extends MenusTest {}

    @Nested
    @OnFolia
    class Prestige extends PrestigeTest {}

    @Nested
    @OnFolia
    class Protection extends ProtectionTest {}

    @Nested
    @OnFolia
    class Refill extends RefillTest {}

    @Nested
    @OnFolia
    class Reload extends ReloadTest {}

    @Nested
    @OnFolia
    class Soulbind extends SoulbindTest {}

    @Nested
    @OnFolia
    class Vetoes extends VetoesTest {}
}
