//! The native methods of `cumbre.common.Native`.
#![expect(unsafe_code, reason = "exported symbols, and the handle that Java keeps")]

use std::ffi::c_void;
use std::sync::Arc;

use jni::errors::ThrowRuntimeExAndDefault;
use jni::objects::{JByteArray, JDoubleArray, JString};
use jni::{Env, EnvUnowned};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::engine::{BlockCall, Engine, record_panics};
use crate::model::hot::{FINGERPRINT, FLIGHT_LENGTH};
use crate::model::{BlockPos, PlayerId, Seat, WorldId};
use crate::runtime::Runtime;

/// The environment and the class, to a method that needs neither.
type Unused = *mut c_void;

/// What `start` returned. It is never freed, so a call that races the stop finds a stopped engine, not freed memory.
#[repr(transparent)]
pub struct Handle(i64);

impl Handle {
    fn runtime(&self) -> &'static Runtime {
        // SAFETY: Java passes only values that came from `Arc::into_raw` in `start`, and nothing takes those back.
        unsafe { &*(self.0 as *const Runtime) }
    }
}

fn read<T: DeserializeOwned>(env: &Env<'_>, bytes: &JByteArray<'_>) -> jni::errors::Result<T> {
    Ok(bcs::from_bytes(&env.convert_byte_array(bytes)?).expect("both sides have one fingerprint"))
}

fn write<'local>(env: &mut Env<'local>, message: &impl Serialize) -> jni::errors::Result<JByteArray<'local>> {
    env.byte_array_from_slice(&bcs::to_bytes(message).expect("messages hold no floats"))
}

/// Turns an error or a panic into a Java exception.
fn with_env<'local, T: Default>(
    mut env: EnvUnowned<'local>,
    call: impl FnOnce(&mut Env<'local>) -> jni::errors::Result<T>,
) -> T {
    env.with_env(call).resolve::<ThrowRuntimeExAndDefault>()
}

fn block_call(seat: i32, world: i32, x: i32, y: i32, z: i32) -> BlockCall {
    BlockCall { seat: Seat(seat), world: WorldId(world), at: BlockPos { x, y, z } }
}

#[unsafe(export_name = "Java_cumbre_common_Native_nothing")]
extern "system" fn nothing(_: Unused, _: Unused) {}

#[unsafe(export_name = "Java_cumbre_common_Native_fingerprint")]
extern "system" fn fingerprint(_: Unused, _: Unused) -> i64 {
    FINGERPRINT
}

#[unsafe(export_name = "Java_cumbre_common_Native_start")]
extern "system" fn start<'local>(env: EnvUnowned<'local>, _: Unused, start: JByteArray<'local>) -> i64 {
    record_panics();
    with_env(env, |env| match Runtime::start(read(env, &start)?) {
        Ok(runtime) => Ok(Arc::into_raw(runtime) as i64),
        Err(refusal) => env.throw(refusal).map(|()| 0),
    })
}

#[unsafe(export_name = "Java_cumbre_common_Native_stop")]
extern "system" fn stop<'local>(env: EnvUnowned<'local>, _: Unused, handle: Handle) -> JByteArray<'local> {
    with_env(env, |env| write(env, &handle.runtime().stop()))
}

#[unsafe(export_name = "Java_cumbre_common_Native_send")]
extern "system" fn send<'local>(env: EnvUnowned<'local>, _: Unused, handle: Handle, event: JByteArray<'local>) -> i32 {
    with_env(env, |env| {
        let event = read(env, &event)?;
        Ok(handle.runtime().timed(|engine| {
            engine.send(&event);
            engine.waiting()
        }))
    })
}

#[unsafe(export_name = "Java_cumbre_common_Native_ask")]
extern "system" fn ask<'local>(
    env: EnvUnowned<'local>,
    _: Unused,
    handle: Handle,
    query: JByteArray<'local>,
) -> JByteArray<'local> {
    with_env(env, |env| write(env, &handle.runtime().ask(&read(env, &query)?)))
}

#[unsafe(export_name = "Java_cumbre_common_Native_drain")]
extern "system" fn drain<'local>(env: EnvUnowned<'local>, _: Unused, handle: Handle) -> JByteArray<'local> {
    with_env(env, |env| write(env, &handle.runtime().with(Engine::take_effects)))
}

#[unsafe(export_name = "Java_cumbre_common_Native_placeholder")]
extern "system" fn placeholder<'local>(
    env: EnvUnowned<'local>,
    _: Unused,
    handle: Handle,
    seat: i32,
    other: i32,
    id: i32,
) -> JString<'local> {
    with_env(env, |env| env.new_string(handle.runtime().with(|engine| engine.placeholder(Seat(seat), Seat(other), id))))
}

#[unsafe(export_name = "Java_cumbre_common_Native_tick")]
extern "system" fn tick(_: Unused, _: Unused, handle: Handle) -> i32 {
    handle.runtime().tick()
}

#[unsafe(export_name = "Java_cumbre_common_Native_mayBreak")]
extern "system" fn may_break(
    _: Unused,
    _: Unused,
    handle: Handle,
    seat: i32,
    world: i32,
    x: i32,
    y: i32,
    z: i32,
    block: i32,
    flags: i32,
) -> i32 {
    handle.runtime().with(|engine| engine.may_break(block_call(seat, world, x, y, z), block, flags))
}

#[unsafe(export_name = "Java_cumbre_common_Native_broke")]
extern "system" fn broke(
    _: Unused,
    _: Unused,
    handle: Handle,
    seat: i32,
    world: i32,
    x: i32,
    y: i32,
    z: i32,
    block: i32,
    flags: i32,
) -> i32 {
    handle.runtime().with(|engine| engine.broke(block_call(seat, world, x, y, z), block, flags))
}

#[unsafe(export_name = "Java_cumbre_common_Native_mayBuild")]
extern "system" fn may_build(
    _: Unused,
    _: Unused,
    handle: Handle,
    seat: i32,
    world: i32,
    x: i32,
    y: i32,
    z: i32,
) -> i32 {
    handle.runtime().with(|engine| engine.may_build(block_call(seat, world, x, y, z)))
}

/// The block that a player's feet are in, reported every second or so.
#[unsafe(export_name = "Java_cumbre_common_Native_stands")]
extern "system" fn stands(_: Unused, _: Unused, handle: Handle, seat: i32, world: i32, x: i32, y: i32, z: i32) -> i32 {
    handle.runtime().with(|engine| engine.stands(block_call(seat, world, x, y, z)))
}

/// With the first `pets` rows of `flights` filled.
#[unsafe(export_name = "Java_cumbre_common_Native_steer")]
extern "system" fn steer<'local>(
    env: EnvUnowned<'local>,
    _: Unused,
    handle: Handle,
    flights: JDoubleArray<'local>,
    pets: i32,
) -> i32 {
    with_env(env, |env| {
        let mut rows = vec![0.0; pets.max(0) as usize * FLIGHT_LENGTH as usize];
        flights.get_region(env, 0, &mut rows)?;
        let result = handle.runtime().with(|engine| engine.steer(&mut rows));
        flights.set_region(env, 0, &rows).map(|()| result)
    })
}

/// Asked of bound items only. The user goes by UUID, since a paused player has no seat. A mob or a block is all zeros.
#[unsafe(export_name = "Java_cumbre_common_Native_mayUse")]
extern "system" fn may_use(
    _: Unused,
    _: Unused,
    handle: Handle,
    user_high: i64,
    user_low: i64,
    owner_high: i64,
    owner_low: i64,
    prestige: i32,
    way: i32,
) -> i32 {
    let (user, owner) = (PlayerId::of_halves(user_high, user_low), PlayerId::of_halves(owner_high, owner_low));
    handle.runtime().with(|engine| engine.may_use(user, owner, prestige, way))
}

#[unsafe(export_name = "Java_cumbre_common_Native_hit")]
extern "system" fn hit(
    _: Unused,
    _: Unused,
    handle: Handle,
    attacker: i32,
    victim: i32,
    kind: i32,
    damage: f64,
) -> f64 {
    handle.runtime().with(|engine| Some(engine.hit(Seat(attacker), Seat(victim), kind, damage))).unwrap_or(damage)
}
