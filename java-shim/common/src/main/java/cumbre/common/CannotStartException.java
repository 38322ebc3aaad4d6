package cumbre.common;

import org.jspecify.annotations.Nullable;

/** Its message tells an owner what is wrong and what to do. Hosts log that alone, without a stack trace. */
public final class CannotStartException extends Exception {
    private static final long serialVersionUID = 1;

    CannotStartException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
