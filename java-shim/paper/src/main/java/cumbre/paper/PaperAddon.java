package cumbre.paper;

import cumbre.api.Enchant;
import cumbre.api.Source;
import cumbre.api.Stat;
import cumbre.api.paper.Addon;
import cumbre.api.paper.EnchantCallback;
import cumbre.common.Additions;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

final class PaperAddon implements Addon {
    private final Additions additions;
    private final Map<String, EnchantCallback> callbacks = new ConcurrentHashMap<>();

    PaperAddon(Additions additions) {
        this.additions = additions;
    }

    @Override
    public Stat declareStat(String key, String name) {
        return additions.declareStat(key, name);
    }

    @Override
    public Stat declareFlatStat(String key, String name, double base) {
        return additions.declareFlatStat(key, name, base);
    }

    @Override
    public Source source(String name) {
        return additions.source(name);
    }

    @Override
    public void registerEnchant(Enchant enchant, EnchantCallback callback) {
        additions.registerEnchant(enchant);
        callbacks.put(Additions.key(enchant.key()), callback);
    }

    @Nullable
    EnchantCallback callback(String enchant) {
        return callbacks.get(enchant);
    }

    void retract() {
        additions.retract();
    }
}
