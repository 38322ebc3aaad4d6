package net.milkbowl.vault.economy;

import org.jspecify.annotations.Nullable;

/** It holds its values, since paper-check runs on these declarations unless it is given Vault's own jar. */
public class EconomyResponse {
    public final double amount;
    public final double balance;
    public final ResponseType type;
    public final @Nullable String errorMessage;

    public enum ResponseType {
        SUCCESS,
        FAILURE,
        NOT_IMPLEMENTED
    }

    public EconomyResponse(double amount, double balance, ResponseType type, @Nullable String errorMessage) {
        this.amount = amount;
        this.balance = balance;
        this.type = type;
        this.errorMessage = errorMessage;
    }

    public boolean transactionSuccess() {
        return type == ResponseType.SUCCESS;
    }
}
