package dev.tenon.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Gives today's class path with one jar broken on purpose, for a check to find. */
final class Damage {
  private static final String STEP_PARSER = "dev/tenon/processor/syntax/";

  private final Path scratch;

  Damage(Path scratch) {
    this.scratch = scratch;
  }

  /** A runtime that lacks a method. */
  ClassPath withoutMethod(String type, String method) throws IOException {
    return edit(
        "tenon-runtime",
        type + ".class",
        next ->
            new ClassVisitor(ASM9, next) {
              @Override
              public MethodVisitor visitMethod(
                  int access, String name, String descriptor, String signature, String[] thrown) {
                return name.equals(method)
                    ? null
                    : super.visitMethod(access, name, descriptor, signature, thrown);
              }
            });
  }

  ClassPath withDeprecated(String type, String method) throws IOException {
    return editRuntimeMethod(
        type,
        method,
        code -> {
          code.visitAnnotation("Ljava/lang/Deprecated;", true).visitEnd();
          return code;
        });
  }

  /** An interface or an annotation with one more method, {@code int extra()}. */
  ClassPath withAbstractMethod(String artifact, String type, OptionalInt defaultValue)
      throws IOException {
    return edit(
        artifact,
        type + ".class",
        next ->
            new ClassVisitor(ASM9, next) {
              @Override
              public void visitEnd() {
                MethodVisitor method =
                    visitMethod(ACC_PUBLIC | ACC_ABSTRACT, "extra", "()I", null, null);
                if (defaultValue.isPresent()) {
                  AnnotationVisitor value = method.visitAnnotationDefault();
                  value.visit(null, defaultValue.getAsInt());
                  value.visitEnd();
                }
                method.visitEnd();
                super.visitEnd();
              }
            });
  }

  /** A runtime that takes a word of the outline's text for another. */
  ClassPath misreadingOutlines(String word, String misread) throws IOException {
    return editRuntimeMethod(
        "dev/tenon/spi/GeneratedOutline",
        "<init>",
        code ->
            new MethodVisitor(ASM9, code) {
              /** {@code pieces = List.of(String.join("", pieces).replace(word, misread))} */
              @Override
              public void visitCode() {
                super.visitCode();
                visitLdcInsn("");
                visitVarInsn(ALOAD, 2);
                call(INVOKESTATIC, String.class, "join", CharSequence.class, Iterable.class);
                visitLdcInsn(word);
                visitLdcInsn(misread);
                call(
                    INVOKEVIRTUAL, String.class, "replace", CharSequence.class, CharSequence.class);
                call(INVOKESTATIC, List.class, "of", Object.class);
                visitVarInsn(ASTORE, 2);
              }

              private void call(int opcode, Class<?> owner, String name, Class<?>... parameters) {
                String descriptor;
                try {
                  descriptor = Type.getMethodDescriptor(owner.getMethod(name, parameters));
                } catch (NoSuchMethodException e) {
                  throw new LinkageError(name, e);
                }
                visitMethodInsn(
                    opcode, Type.getInternalName(owner), name, descriptor, owner.isInterface());
              }
            });
  }

  /** A processor that no longer knows {@code desc}. */
  ClassPath refusingDesc() throws IOException {
    return editStrings("tenon-processor", STEP_PARSER, Map.of("desc", "descending"));
  }

  /** A processor that accepts {@code desc}, and sorts the other way. */
  ClassPath reversingDesc() throws IOException {
    return editStrings("tenon-processor", STEP_PARSER, Map.of("desc", "asc", "asc", "desc"));
  }

  ClassPath renamingFlag(String flag) throws IOException {
    return editStrings("tenon-cli", "dev/tenon/cli/", Map.of(flag, "--renamed"));
  }

  private ClassPath editStrings(String artifact, String prefix, Map<String, String> changes)
      throws IOException {
    Remapper strings =
        new Remapper(ASM9) {
          @Override
          public Object mapValue(Object value) {
            return value instanceof String text ? changes.getOrDefault(text, text) : value;
          }
        };
    return edit(artifact, prefix, next -> new ClassRemapper(next, strings));
  }

  private ClassPath editRuntimeMethod(String type, String method, UnaryOperator<MethodVisitor> edit)
      throws IOException {
    return edit(
        "tenon-runtime",
        type + ".class",
        next ->
            new ClassVisitor(ASM9, next) {
              @Override
              public MethodVisitor visitMethod(
                  int access, String name, String descriptor, String signature, String[] thrown) {
                MethodVisitor code = super.visitMethod(access, name, descriptor, signature, thrown);
                return name.equals(method) ? edit.apply(code) : code;
              }
            });
  }

  /** Edits the classes whose paths start so, in a copy of the jar. */
  private ClassPath edit(String artifact, String prefix, UnaryOperator<ClassVisitor> edit)
      throws IOException {
    Path jar = ClassPath.today().jar(artifact);
    Path copy =
        Files.copy(jar, Files.createTempDirectory(scratch, "damaged").resolve(jar.getFileName()));
    boolean changed = false;
    try (FileSystem zip = FileSystems.newFileSystem(copy);
        Stream<Path> files = Files.walk(zip.getPath("/"))) {
      for (Path file : files.toList()) {
        if (file.toString().startsWith("/" + prefix) && file.toString().endsWith(".class")) {
          byte[] before = Files.readAllBytes(file);
          byte[] after = rewrite(before, edit);
          changed |= !Arrays.equals(rewrite(before, UnaryOperator.identity()), after);
          Files.write(file, after);
        }
      }
    }
    assertThat(changed).as("the damage changes %s in %s", prefix, artifact).isTrue();
    return ClassPath.today().replacing(artifact, copy);
  }

  private static byte[] rewrite(byte[] bytes, UnaryOperator<ClassVisitor> edit) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    new ClassReader(bytes).accept(edit.apply(writer), 0);
    return writer.toByteArray();
  }
}
