package org.bukkit.attribute;

import org.bukkit.NamespacedKey;
import org.bukkit.inventory.EquipmentSlotGroup;

public class AttributeModifier {
    public AttributeModifier(NamespacedKey key, double amount, Operation operation, EquipmentSlotGroup slots) {}

    public NamespacedKey getKey() {
        throw new UnsupportedOperationException();
    }

    public enum Operation {
        ADD_NUMBER,
        MULTIPLY_SCALAR_1
    }
}
