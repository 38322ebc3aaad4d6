package org.bukkit.permissions;

public class Permission {
    public Permission(String node, PermissionDefault holders) {}

    public void setDefault(PermissionDefault holders) {}
}
