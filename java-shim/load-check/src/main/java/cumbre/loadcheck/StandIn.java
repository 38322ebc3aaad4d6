package cumbre.loadcheck;

import cumbre.common.Texts;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A server or a player that does nothing but keep what the console is told. It is a proxy because
 * the jar relocates Adventure, so no class that is compiled here can implement the jar's interfaces.
 */
record StandIn(Map<String, Object> answers, StringBuilder console) implements InvocationHandler {
    static <T> T of(Class<T> role, Map<String, Object> answers, StringBuilder console) {
        return role.cast(
                Proxy.newProxyInstance(role.getClassLoader(), new Class<?>[] {role}, new StandIn(answers, console)));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        if (method.isDefault()) {
            return InvocationHandler.invokeDefault(proxy, method, arguments);
        }
        switch (method.getName()) {
            case "log" -> console.append(arguments[1]).append('\n');
            case "tellConsole" -> {
                Method plain = Texts.class.getMethod("plain", method.getParameterTypes());
                console.append(plain.invoke(null, arguments)).append('\n');
            }
            default -> {}
        }
        return answers.containsKey(method.getName()) ? answers.get(method.getName()) : nothing(method.getReturnType());
    }

    private @Nullable Object nothing(Class<?> type) {
        if (type == List.class) {
            return List.of();
        }
        if (type.isInterface()) {
            return of(type, Map.of(), console);
        }
        return type == void.class ? null : Array.get(Array.newInstance(type, 1), 0);
    }
}
