package net.md_5.bungee.api;

public enum ChatMessageType {
    SYSTEM,
    ACTION_BAR
}
