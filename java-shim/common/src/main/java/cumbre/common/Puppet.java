package cumbre.common;

import cumbre.protocol.Role;
import cumbre.protocol.Spot;
import net.kyori.adventure.text.Component;

/** An entity that the engine wants in the world. {@code name} is its role's, rendered, or else empty. */
public record Puppet(long ticket, Spot at, float yaw, Role role, Component name) {}
