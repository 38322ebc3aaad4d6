package cumbre.common;

import cumbre.api.Contribution;
import cumbre.api.Source;
import cumbre.protocol.Gift;
import cumbre.protocol.Offering;
import cumbre.protocol.PlayerId;
import cumbre.protocol.Term;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

record AddonSource(String addon, String name, Consumer<Offering> send) implements Source {
    @Override
    public void set(UUID player, Contribution... contributions) {
        offer(Optional.of(Wire.id(player)), contributions);
    }

    @Override
    public void clear(UUID player) {
        set(player);
    }

    @Override
    public void setForAll(Contribution... contributions) {
        offer(Optional.empty(), contributions);
    }

    @Override
    public void clearForAll() {
        setForAll();
    }

    private void offer(Optional<PlayerId> to, Contribution[] contributions) {
        send.accept(new Offering(
                addon, name, to, Stream.of(contributions).map(AddonSource::gift).toList()));
    }

    private static Gift gift(Contribution contribution) {
        Term term = switch (contribution.layer()) {
            case BONUS -> new Term.Bonus();
            case GENERAL -> new Term.General();
            case ARSENAL -> new Term.Arsenal();
            case OWN -> new Term.Own();
        };
        return new Gift(contribution.stat().key(), term, Wire.real(contribution.value()));
    }
}
