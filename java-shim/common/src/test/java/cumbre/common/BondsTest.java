package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;

import cumbre.protocol.Hot;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BondsTest extends LiveGame {
    @BeforeEach
    void takeTheBypassAway() {
        ana.permissions = node -> !node.endsWith("soulbind.bypass");
        server.engine.refresh(ana.id());
    }

    @Test
    void aBondIsItsOwnersUntilTheirPrestigeChanges() {
        long[] bond = server.engine.bond(ana.id(), false).stored();
        long[] lasting = server.engine.bond(ana.id(), true).stored();
        assertThat(Engine.denied(server.engine.mayUse(ana.id(), bond, Hot.WIELD)))
                .isFalse();

        server.console("cumbre set Ana prestige 3");

        assertThat(Engine.falls(server.engine.mayUse(ana.id(), bond, Hot.WIELD)))
                .isTrue();
        assertThat(Engine.denied(server.engine.mayUse(ana.id(), lasting, Hot.WIELD)))
                .isFalse();
    }

    @Test
    void askingLeavesNoGarbage() {
        long[] bond = server.engine.bond(ana.id(), false).stored();

        assertThat(Garbage.bytesForEachCall(() -> server.engine.mayUse(ana.id(), bond, Hot.WIELD)))
                .isZero();
        assertThat(Garbage.bytesForEachCall(() -> server.engine.mayUse(null, bond, Hot.HANDLE)))
                .isZero();
    }
}
