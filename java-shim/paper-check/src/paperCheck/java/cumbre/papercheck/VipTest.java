package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import org.bukkit.permissions.PermissionAttachment;
import org.junit.jupiter.api.Test;

class VipTest extends InGame {
    private void awaitTier(String tier, String sell) {
        eventually(() -> assertThat(value(ana, "vip")).isEqualTo(tier));
        assertThat(value(ana, "stat_sell")).isEqualTo(sell);
    }

    @Test
    void theHighestTierFollowsPermissionsWithoutRejoining() {
        PermissionAttachment silver = ana.addAttachment(neighbour, "cumbre.vip.silver", true);
        awaitTier("silver", "+3%");

        PermissionAttachment diamond = ana.addAttachment(neighbour, "cumbre.vip.diamond", true);
        awaitTier("diamond", "+10%");

        ana.removeAttachment(diamond);
        awaitTier("silver", "+3%");

        ana.removeAttachment(silver);
        awaitTier("", "+0%");
    }

    @Test
    void anOperatorHasNoTierUntilGivenOne() {
        ana.setOp(true);

        // A command has her permissions read at once.
        assertThat(ana.ask("stats sell")).contains("+0%").doesNotContain("VIP");
        assertThat(value(ana, "vip")).isEmpty();

        ana.addAttachment(neighbour, "cumbre.vip.gold", true);
        awaitTier("gold", "+6%");
    }
}
