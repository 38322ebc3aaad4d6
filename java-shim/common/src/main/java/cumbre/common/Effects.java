package cumbre.common;

import cumbre.protocol.Declaration;
import cumbre.protocol.Effect;
import cumbre.protocol.PlayerId;
import cumbre.protocol.Question;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes each effect to the view, avatar or host that it is for. One that fails is logged, and stops no other. */
record Effects(
        Host host,
        Roster roster,
        Placeholders placeholders,
        OutsideBalances balances,
        Questions questions,
        Puppets puppets,
        Pets pets,
        PetCombat petCombat,
        Armor armor,
        Consumer<PlayerView> refresh,
        BiConsumer<Lane, Runnable> post) {
    /** Changes Java's own memory at once, and posts whatever touches the game to the lane that may. */
    void sort(Effect effect) {
        guarded(effect, () -> route(effect));
    }

    private void route(Effect effect) {
        switch (effect) {
            case Effect.Declare declare -> declare(declare);
            case Effect.View view -> ifOnline(view.player, to -> to.replace(view.seat, Wire.numbers(view.stats)));
            case Effect.Stale stale -> ifOnline(stale.player, to -> to.placeholders.forget(stale.topics));
            case Effect.SharedStale stale -> placeholders.forgetShared();
            case Effect.Log log -> host.log(log.severity, log.text);
            case Effect.Body body -> forAvatar(body, body.player, to -> reshape(to, body));
            case Effect.Show show -> show(show);
            case Effect.Console console ->
                forServer(
                        console, () -> console.lines.forEach(line -> host.tellConsole(placeholders.fill(line, null))));
            case Effect.Cue cue -> forAvatar(cue, cue.player, to -> to.cue(cue.sound));
            case Effect.Menu menu ->
                forAvatar(menu, menu.player, to -> sights(to).show(menu));
            case Effect.CloseMenu close -> forAvatar(close, close.player, Avatar::closeMenu);
            case Effect.Give give -> forAvatar(give, give.player, to -> to.give(give.item, give.count));
            case Effect.Teleport teleport -> forAvatar(teleport, teleport.player, to -> to.teleport(teleport.to));
            case Effect.Blocks blocks -> forServer(blocks, () -> host.fill(blocks));
            case Effect.Clear clear -> forServer(clear, () -> host.clear(clear));
            case Effect.CheckGear check -> forView(check, check.player, armor::check);
            case Effect.EnchantFired firing -> forAvatar(firing, firing.player, by -> host.enchantFired(firing));
            case Effect.Rewrite rewrite ->
                forAvatar(rewrite, rewrite.player, to -> to.rewrite(sights(to).item(rewrite.item)));
            case Effect.Potion potion -> forAvatar(potion, potion.player, to -> dose(to, potion));
            case Effect.Puppet puppet -> forServer(puppet, () -> puppets.add(puppet, host));
            case Effect.Pet pet -> inLaneOf(pet, roster.view(pets.expect(pet)), () -> pets.add(pet, host));
            case Effect.Hurt hurt -> forAvatar(hurt, hurt.owner, owner -> petCombat.hurt(hurt));
            case Effect.Flourish flourish -> forAvatar(flourish, flourish.player, at -> pets.flourish(flourish, at));
            case Effect.Heal heal -> forAvatar(heal, heal.player, to -> to.heal(Wire.number(heal.health)));
            case Effect.RemovePuppet remove -> remove(remove);
            case Effect.Ask ask -> ask(ask);
            case Effect.BossBar boss ->
                forAvatar(boss, boss.player, to -> boss.bar.ifPresentOrElse(sights(to)::show, to::hideBossBar));
        }
    }

    private void declare(Effect.Declare effect) {
        Declaration declaration = effect.declaration;
        List<String> permissionsBefore = roster.permissions();
        roster.declare(declaration);
        boolean isNewEconomy = balances.declare(declaration.economy, host);
        boolean asksAnew = isNewEconomy || !roster.permissions().equals(permissionsBefore);
        placeholders.forgetNames();
        puppets.declare(declaration.marks);
        forServer(effect, () -> {
            host.declare(declaration);
            // Otherwise the sweeps will do, and spare a crowd's tick.
            if (asksAnew) {
                roster.views().forEach(view -> view.runOrSubmit(refresh));
            }
        });
    }

    private void show(Effect.Show show) {
        var showing = new Showing(placeholders, show);
        show.to.forEach(player -> forAvatar(show, player, showing::reach));
    }

    private void remove(Effect.RemovePuppet remove) {
        UUID owner = pets.expectRemoval(remove.puppet);
        if (owner == null) {
            forServer(remove, () -> puppets.remove(remove.puppet));
        } else {
            inLaneOf(remove, roster.view(owner), () -> pets.remove(owner, remove.puppet));
        }
    }

    private void ask(Effect.Ask ask) {
        PlayerView view = ask.question instanceof Question.Run ? null : roster.view(Wire.uuid(ask.player));
        inLaneOf(ask, view, () -> questions.answer(ask, view == null || view.hasLeft() ? null : view));
    }

    private Sights sights(Avatar reader) {
        return new Sights(placeholders, reader);
    }

    private static void reshape(Avatar avatar, Effect.Body body) {
        avatar.reshape(Wire.number(body.extra_health), Wire.number(body.speed_factor), body.one_row_of_hearts);
    }

    private static void dose(Avatar avatar, Effect.Potion potion) {
        avatar.potion(potion.effect, Byte.toUnsignedInt(potion.level), Byte.toUnsignedInt(potion.seconds));
    }

    private void forAvatar(Effect effect, PlayerId player, Consumer<Avatar> action) {
        forView(effect, player, view -> action.accept(view.avatar));
    }

    private void forView(Effect effect, PlayerId player, Consumer<PlayerView> action) {
        ifOnline(player, view -> inLaneOf(effect, view, () -> view.unlessLeft(action)));
    }

    private void forServer(Effect effect, Runnable action) {
        inLaneOf(effect, null, action);
    }

    private void inLaneOf(Effect effect, @Nullable PlayerView view, Runnable action) {
        post.accept(view == null ? host.lane() : view.lane, () -> guarded(effect, action));
    }

    private void ifOnline(PlayerId player, Consumer<PlayerView> action) {
        PlayerView view = roster.view(Wire.uuid(player));
        if (view != null) {
            action.accept(view);
        }
    }

    /** A linkage error is what another plugin's stale placeholder, or a changed server API, throws. */
    private void guarded(Effect effect, Runnable action) {
        try {
            action.run();
        } catch (RuntimeException | LinkageError failure) {
            Failures.log(host, "Could not apply the effect " + effect.getClass().getSimpleName(), failure);
        }
    }
}
