package cumbre.papercheck;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.Reflection;
import cumbre.common.Avatar;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What the engine really shows a player, caught on its way to their avatar. */
final class Samples implements AutoCloseable {
    private final Venue venue;
    private final LeanClient player;
    private final List<Call> calls = new ArrayList<>();

    private record Call(String method, Object[] arguments) {}

    Samples(Venue venue) {
        this.venue = venue;
        this.player = venue.admit("Sampler");
        Avatar avatar = venue.avatar(player);
        Avatar tapped = Reflection.newProxy(Avatar.class, (proxy, method, arguments) -> {
            calls.add(new Call(method.getName(), arguments));
            return method.invoke(avatar, arguments);
        });
        Internals.set(venue.engine.view(avatar.id()), "avatar", tapped);
    }

    /** The first argument of each call of that method which the command sets off. */
    <T> List<T> of(String method, Class<T> kind, String command) {
        return of(method, kind, typist -> typist.type(command));
    }

    <T> List<T> of(String method, Class<T> kind, Consumer<LeanClient> action) {
        venue.tick();
        calls.clear();
        action.accept(player);
        venue.eventually(() -> assertThat(calls).map(Call::method).contains(method));
        return calls.stream()
                .filter(call -> call.method().equals(method))
                .map(call -> kind.cast(call.arguments()[0]))
                .toList();
    }

    @Override
    public void close() {
        player.disconnect();
    }
}
