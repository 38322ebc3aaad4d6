package org.bukkit.attribute;

import java.util.Collection;

public interface AttributeInstance {
    Collection<AttributeModifier> getModifiers();

    void addModifier(AttributeModifier modifier);

    void removeModifier(AttributeModifier modifier);

    double getValue();

    void setBaseValue(double value);
}
