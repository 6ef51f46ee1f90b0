package dev.tenon.processor.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.processor.Fixture;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Measures compiled methods. */
final class Bytecode {
  /** HotSpot never compiles a longer method to machine code. */
  private static final int MOST_BYTES = 8_000;

  private Bytecode() {}

  static void assertNoHugeMethod(Fixture compiled) {
    Map<String, Integer> sizes = new TreeMap<>();
    compiled.classFiles().values().forEach(bytes -> measure(new ClassReader(bytes), sizes));
    assertThat(sizes.values()).anyMatch(size -> size > 0);
    sizes.values().removeIf(size -> size <= MOST_BYTES);
    assertThat(sizes).as("methods over %d bytes", MOST_BYTES).isEmpty();
  }

  /** Writes the class again with the same constants, and sees where each method's code ends. */
  private static void measure(ClassReader reader, Map<String, Integer> sizes) {
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, new ClassWriter(reader, 0)) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            return new MethodVisitor(
                api, super.visitMethod(access, name, descriptor, signature, exceptions)) {
              @Override
              public void visitMaxs(int stack, int locals) {
                Label end = new Label();
                super.visitLabel(end);
                sizes.merge(reader.getClassName() + "." + name, end.getOffset(), Math::max);
              }
            };
          }
        },
        ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
  }
}
