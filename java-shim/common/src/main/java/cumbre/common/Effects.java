package cumbre.common;

import cumbre.protocol.Declaration;
import cumbre.protocol.Effect;
import cumbre.protocol.PlayerId;
import java.util.function.Consumer;

/** Takes each effect to the view, avatar or host that it is for. One that fails is logged, and stops no other. */
record Effects(
        Host host,
        Roster roster,
        Placeholders placeholders,
        OutsideBalances balances,
        Questions questions,
        Puppets puppets,
        Pets pets,
        Armor armor,
        Consumer<PlayerView> refresh) {
    void apply(Effect effect) {
        guarded(effect, () -> route(effect));
    }

    private void route(Effect effect) {
        switch (effect) {
            case Effect.Declare declare -> declare(declare.declaration);
            case Effect.View view -> forView(view.player, to -> to.replace(view.seat, view.stats));
            case Effect.Stale stale -> forView(stale.player, to -> to.placeholders.forget(stale.topics));
            case Effect.Body body -> forAvatar(body.player, to -> reshape(to, body));
            case Effect.Show show -> show.to.forEach(player -> guarded(show, () -> show(player, show)));
            case Effect.Console console ->
                console.lines.forEach(line -> host.tellConsole(placeholders.fill(line, null)));
            case Effect.Cue cue -> forAvatar(cue.player, to -> to.cue(cue.sound));
            case Effect.Menu menu -> forAvatar(menu.player, to -> new Sights(placeholders, to).show(menu));
            case Effect.CloseMenu close -> forAvatar(close.player, Avatar::closeMenu);
            case Effect.Give give -> forAvatar(give.player, to -> to.give(give.item, give.count));
            case Effect.Teleport teleport -> forAvatar(teleport.player, to -> to.teleport(teleport.to));
            case Effect.Blocks blocks -> host.fill(blocks);
            case Effect.Clear clear -> host.clear(clear);
            case Effect.CheckGear check -> forView(check.player, armor::check);
            case Effect.EnchantFired firing -> host.enchantFired(firing);
            case Effect.Rewrite rewrite ->
                forAvatar(rewrite.player, to -> to.rewrite(new Sights(placeholders, to).item(rewrite.item)));
            case Effect.Potion potion -> forAvatar(potion.player, to -> dose(to, potion));
            case Effect.Puppet puppet -> puppets.add(puppet, host);
            case Effect.Pet pet -> pets.add(pet, host);
            case Effect.Hurt hurt -> pets.hurt(hurt);
            case Effect.Flourish flourish -> forAvatar(flourish.player, at -> pets.flourish(flourish, at));
            case Effect.Heal heal -> forAvatar(heal.player, to -> to.heal(Wire.number(heal.health)));
            case Effect.RemovePuppet remove -> {
                puppets.remove(remove.puppet);
                pets.remove(remove.puppet);
            }
            case Effect.Ask ask -> questions.answer(ask);
            case Effect.BossBar boss ->
                forAvatar(
                        boss.player,
                        to -> boss.bar.ifPresentOrElse(new Sights(placeholders, to)::show, to::hideBossBar));
            case Effect.SharedStale stale -> placeholders.forgetShared();
            case Effect.Log log -> host.log(log.severity, log.text);
        }
    }

    private void declare(Declaration declaration) {
        roster.declare(declaration);
        placeholders.forgetNames();
        balances.declare(declaration.economy, host);
        puppets.declare(declaration.marks);
        host.declare(declaration);
        roster.views().forEach(refresh);
    }

    private void show(PlayerId player, Effect.Show show) {
        forAvatar(player, to -> new Sights(placeholders, to).show(show.sight));
    }

    private static void reshape(Avatar avatar, Effect.Body body) {
        avatar.reshape(Wire.number(body.extra_health), Wire.number(body.speed_factor), body.one_row_of_hearts);
    }

    private static void dose(Avatar avatar, Effect.Potion potion) {
        avatar.potion(potion.effect, Byte.toUnsignedInt(potion.level), Byte.toUnsignedInt(potion.seconds));
    }

    private void forAvatar(PlayerId player, Consumer<Avatar> action) {
        forView(player, view -> action.accept(view.avatar));
    }

    private void forView(PlayerId player, Consumer<PlayerView> action) {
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
