package cumbre.papercheck;

import static net.bytebuddy.jar.asm.Opcodes.ACC_PRIVATE;
import static net.bytebuddy.jar.asm.Opcodes.ACC_STATIC;
import static net.bytebuddy.jar.asm.Opcodes.ASM9;
import static net.bytebuddy.jar.asm.Opcodes.H_INVOKEINTERFACE;
import static net.bytebuddy.jar.asm.Opcodes.H_INVOKESTATIC;
import static net.bytebuddy.jar.asm.Opcodes.ILOAD;
import static net.bytebuddy.jar.asm.Opcodes.INVOKEINTERFACE;
import static net.bytebuddy.jar.asm.Opcodes.IRETURN;

import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.Handle;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Type;

/** Rewrites a class so that each of its calls to one of the server's interfaces goes through a {@link Tap}. */
public final class Wiretap extends ClassVisitor {
    private static final Handle LINK = new Handle(
            H_INVOKESTATIC,
            Type.getInternalName(Wiretap.class),
            "link",
            MethodType.methodType(
                            CallSite.class,
                            MethodHandles.Lookup.class,
                            String.class,
                            MethodType.class,
                            MethodHandle.class)
                    .descriptorString(),
            false);

    static volatile Tap tap;

    private final List<Runnable> bridges = new ArrayList<>();
    private String className;
    private boolean isInterface;

    interface Tap {
        Object answer(Call call) throws Throwable;
    }

    record Call(String caller, String method, Object receiver, List<Object> arguments, MethodHandle real) {
        Object proceed() throws Throwable {
            return real.bindTo(receiver).invokeWithArguments(arguments);
        }
    }

    private Wiretap(ClassWriter writer) {
        super(ASM9, writer);
    }

    static byte[] rewrite(byte[] original) {
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(original).accept(new Wiretap(writer), 0);
        return writer.toByteArray();
    }

    /** The JVM calls this, once for each rewritten call. */
    public static CallSite link(MethodHandles.Lookup caller, String method, MethodType type, MethodHandle real)
            throws ReflectiveOperationException {
        MethodHandle relay = MethodHandles.lookup()
                .findStatic(
                        Wiretap.class,
                        "relay",
                        MethodType.methodType(
                                Object.class, String.class, String.class, MethodHandle.class, Object[].class));
        return new ConstantCallSite(
                MethodHandles.insertArguments(relay, 0, caller.lookupClass().getName(), method, real.asFixedArity())
                        .asCollector(Object[].class, type.parameterCount())
                        .asType(type));
    }

    static Object relay(String caller, String method, MethodHandle real, Object[] all) throws Throwable {
        return tap.answer(new Call(caller, method, all[0], Arrays.asList(all).subList(1, all.length), real));
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
        className = name;
        isInterface = Modifier.isInterface(access);
        super.visit(version, access, name, signature, parent, interfaces);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
        return new MethodVisitor(ASM9, super.visitMethod(access, name, type, signature, thrown)) {
            @Override
            public void visitMethodInsn(
                    int opcode, String owner, String method, String descriptor, boolean onInterface) {
                if (opcode == INVOKEINTERFACE && isServers(owner)) {
                    var real = new Handle(H_INVOKEINTERFACE, owner, method, descriptor, true);
                    super.visitInvokeDynamicInsn(method, withReceiver(owner, descriptor), LINK, real);
                } else {
                    super.visitMethodInsn(opcode, owner, method, descriptor, onInterface);
                }
            }

            @Override
            public void visitInvokeDynamicInsn(String method, String descriptor, Handle linker, Object... constants) {
                Object[] replaced = Arrays.stream(constants)
                        .map(constant -> constant instanceof Handle target
                                        && target.getTag() == H_INVOKEINTERFACE
                                        && isServers(target.getOwner())
                                ? bridge(target, Type.getArgumentTypes(descriptor))
                                : constant)
                        .toArray();
                super.visitInvokeDynamicInsn(method, descriptor, linker, replaced);
            }
        };
    }

    @Override
    public void visitEnd() {
        bridges.forEach(Runnable::run);
        super.visitEnd();
    }

    /** A method reference has no call to rewrite, so it gets a method that has one. */
    private Handle bridge(Handle target, Type[] captured) {
        String receiver = captured.length > 0 ? captured[0].getInternalName() : target.getOwner();
        String name = "tapped" + bridges.size();
        String descriptor = withReceiver(receiver, target.getDesc());
        bridges.add(() -> {
            MethodVisitor body = visitMethod(ACC_PRIVATE | ACC_STATIC, name, descriptor, null, null);
            body.visitCode();
            int slot = 0;
            for (Type parameter : Type.getArgumentTypes(descriptor)) {
                body.visitVarInsn(parameter.getOpcode(ILOAD), slot);
                slot += parameter.getSize();
            }
            body.visitMethodInsn(INVOKEINTERFACE, target.getOwner(), target.getName(), target.getDesc(), true);
            body.visitInsn(Type.getReturnType(descriptor).getOpcode(IRETURN));
            body.visitMaxs(0, 0);
            body.visitEnd();
        });
        return new Handle(H_INVOKESTATIC, className, name, descriptor, isInterface);
    }

    private static boolean isServers(String type) {
        return type.startsWith("org/bukkit/");
    }

    private static String withReceiver(String receiver, String descriptor) {
        return "(L" + receiver + ";" + descriptor.substring(1);
    }
}
