package cumbre.papercheck;

import java.util.stream.DoubleStream;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.attribute.AttributeModifier.Operation;
import org.mockbukkit.mockbukkit.attribute.AttributeInstanceMock;

/** Follows the game, where the older MockBukkit ignores modifiers and the newer one forgives a repeated key. */
final class ModifiableAttribute extends AttributeInstanceMock {
    ModifiableAttribute(Attribute kind, double base) {
        super(kind, base);
    }

    @Override
    public void addModifier(AttributeModifier added) {
        if (getModifiers().stream().anyMatch(modifier -> modifier.getKey().equals(added.getKey()))) {
            throw new IllegalArgumentException("Modifier is already applied on this attribute!");
        }
        super.addModifier(added);
    }

    @Override
    public double getValue() {
        return (getBaseValue() + amounts(Operation.ADD_NUMBER).sum())
                * (1 + amounts(Operation.ADD_SCALAR).sum())
                * amounts(Operation.MULTIPLY_SCALAR_1).reduce(1, (product, amount) -> product * (1 + amount));
    }

    private DoubleStream amounts(Operation operation) {
        return getModifiers().stream()
                .filter(modifier -> modifier.getOperation() == operation)
                .mapToDouble(AttributeModifier::getAmount);
    }
}
