package net.md_5.bungee.chat;

import net.md_5.bungee.api.chat.BaseComponent;

public class ComponentSerializer {
    public static BaseComponent[] parse(String json) {
        throw new UnsupportedOperationException();
    }
}
