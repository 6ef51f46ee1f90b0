package dev.tenon.processor;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Java sources compiled in memory with the processor and every lint, ready to be run. */
public final class Fixture {
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package ([\\w.]+);");
  private static final Pattern TYPE =
      Pattern.compile("\\b(?:class|interface|record|enum) ([\\w$]+)");
  private static final Pattern PUBLIC_TYPE =
      Pattern.compile(
          "(?m)^(?:@\\S+ )*public (?:\\w+ )*?(?:class|interface|record|enum) ([\\w$]+)");
  private static final String CLASSES = "/CLASS_OUTPUT/";

  private final Compilation compilation;
  private final ClassLoader parent;
  private ClassLoader loader;

  private Fixture(Compilation compilation, ClassLoader parent) {
    this.compilation = compilation;
    this.parent = parent;
  }

  public static Fixture compile(String... sources) {
    return compileWith(List.of(new TenonProcessor()), sources);
  }

  public static Fixture compileWith(List<Processor> processors, String... sources) {
    return compile(
        Compiler.javac().withProcessors(processors),
        Fixture.class.getClassLoader(),
        List.of(),
        sources);
  }

  public static Fixture compileWithOptions(List<String> options, String... sources) {
    return compile(
        Compiler.javac().withProcessors(new TenonProcessor()),
        Fixture.class.getClassLoader(),
        options,
        sources);
  }

  /** Compiles sources that see this fixture only as class files, which go in an empty folder. */
  Fixture compileDependent(Path folder, String... sources) throws IOException {
    for (Map.Entry<String, byte[]> each : classFiles().entrySet()) {
      Path file = folder.resolve(each.getKey().replace('.', '/') + ".class");
      Files.createDirectories(file.getParent());
      Files.write(file, each.getValue());
    }
    List<File> classPath =
        Stream.concat(
                Stream.of(folder.toString()),
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator)))
            .map(File::new)
            .toList();
    return compile(
        Compiler.javac().withProcessors(new TenonProcessor()).withClasspath(classPath),
        loader(),
        List.of(),
        sources);
  }

  private static Fixture compile(
      Compiler compiler, ClassLoader parent, List<String> options, String... sources) {
    List<JavaFileObject> files =
        Stream.of(sources)
            .map(source -> JavaFileObjects.forSourceString(nameOf(source), source))
            .toList();
    return new Fixture(
        compiler
            // Without a source path, javac would take sources from among the test resources.
            .withOptions(
                Stream.concat(
                        Stream.of(
                            "-Xlint:all,-processing", "-Xmaxerrs", "10000", "-sourcepath", ""),
                        options.stream())
                    .toList())
            .compile(files),
        parent);
  }

  static String nameOf(String source) {
    Matcher packageName = PACKAGE.matcher(source);
    if (!TYPE.matcher(source).find() && packageName.find()) {
      return packageName.group(1) + ".package-info";
    }
    String type =
        PUBLIC_TYPE
            .matcher(source)
            .results()
            .findFirst()
            .or(() -> TYPE.matcher(source).results().findFirst())
            .orElseThrow()
            .group(1);
    return packageName.find() ? packageName.group(1) + "." + type : type;
  }

  public List<Diagnostic<? extends JavaFileObject>> diagnostics() {
    return compilation.diagnostics();
  }

  public List<String> errors() {
    return messages(compilation.errors());
  }

  /** The lines of the source that the errors are on. */
  public List<Long> errorLines() {
    return compilation.errors().stream().map(Diagnostic::getLineNumber).toList();
  }

  public List<String> warnings() {
    return messages(compilation.warnings());
  }

  public List<String> notes() {
    return messages(compilation.notes());
  }

  private static List<String> messages(List<Diagnostic<? extends JavaFileObject>> diagnostics) {
    return diagnostics.stream().map(Fixture::message).toList();
  }

  /** One of javac's own also says where it is. */
  private static String message(Diagnostic<? extends JavaFileObject> diagnostic) {
    return diagnostic.getCode().endsWith("proc.messager")
        ? diagnostic.getMessage(Locale.ROOT)
        : diagnostic.toString();
  }

  public String generatedSource(String qualifiedName) {
    try {
      return compilation
          .generatedSourceFile(qualifiedName)
          .orElseThrow()
          .getCharContent(true)
          .toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A file that the processor put among the classes. */
  public Optional<JavaFileObject> resource(String path) {
    return compilation.generatedFile(StandardLocation.CLASS_OUTPUT, path);
  }

  /** The text of every generated source file, by its path. */
  Map<String, String> generatedSources() throws IOException {
    Map<String, String> sources = new TreeMap<>();
    for (JavaFileObject file : compilation.generatedSourceFiles()) {
      sources.put(file.getName(), file.getCharContent(true).toString());
    }
    return sources;
  }

  /** The bytecode of every class, by its binary name. */
  public Map<String, byte[]> classFiles() {
    Map<String, byte[]> classes = new TreeMap<>();
    for (JavaFileObject file : compilation.generatedFiles()) {
      if (file.getKind() == JavaFileObject.Kind.CLASS) {
        try (InputStream bytes = file.openInputStream()) {
          String path = file.toUri().getPath();
          classes.put(
              path.substring(CLASSES.length(), path.lastIndexOf('.')).replace('/', '.'),
              bytes.readAllBytes());
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
    return classes;
  }

  public ClassLoader loader() {
    if (loader == null) {
      Map<String, byte[]> classes = classFiles();
      loader =
          new ClassLoader(parent) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
              byte[] bytes = classes.get(name);
              if (bytes == null) {
                throw new ClassNotFoundException(name);
              }
              return defineClass(name, bytes, 0, bytes.length);
            }
          };
    }
    return loader;
  }

  public Class<?> load(String className) {
    try {
      return loader().loadClass(className);
    } catch (ClassNotFoundException e) {
      throw new AssertionError(className + " was not compiled", e);
    }
  }
}
