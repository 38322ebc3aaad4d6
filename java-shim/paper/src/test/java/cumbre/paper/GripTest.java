package cumbre.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.clearInvocations;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import org.bukkit.Server;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;
import org.junit.jupiter.api.Test;

class GripTest {
    @Test
    void spigotCopiesAPickaxesMetaForTheFirstBlockOnly() {
        var fork = new SpigotFork(mock(Server.class));
        var tags = mock(TaggedItems.class);
        var grip = new Grip(tags, new Bonds(mock(Plugin.class), fork));
        ItemStack pickaxe = mock(ItemStack.class);
        when(pickaxe.hasItemMeta()).thenReturn(true);
        when(pickaxe.clone()).thenReturn(pickaxe);
        when(tags.isPickaxe(pickaxe)).thenReturn(true);
        grip.hold(pickaxe);
        verify(pickaxe).getItemMeta();
        clearInvocations(pickaxe, tags);

        grip.hold(pickaxe);

        assertThat(grip.isPickaxe()).isTrue();
        verify(pickaxe, never()).getItemMeta();
        verify(tags, never()).isPickaxe(any());
    }
}
