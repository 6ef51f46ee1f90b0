package dev.tenon.lsp.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import dev.tenon.lsp.build.SourceSet;
import dev.tenon.lsp.source.SourceObject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.annotation.processing.Processor;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs javac in memory, with a source set's class path and its other annotation processors. */
final class Javac {
  private static final Logger LOG = Logger.getLogger(Javac.class.getName());

  /** The processors run and the bodies are attributed whatever mistakes the Java has. */
  private static final List<String> OPTIONS =
      List.of("-implicit:none", "-Xlint:none", "--should-stop=ifError=FLOW");

  /** The server brings Tenon's own, and MapStruct's makes no type that a descriptor can name. */
  private static final List<String> NOT_RUN = List.of("dev.tenon.", "org.mapstruct.");

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final Runnable checkpoint;
  private final Map<List<Path>, JavaFileManager> classPaths = new HashMap<>();
  private final Map<List<Path>, List<ServiceLoader.Provider<Processor>>> processors =
      new HashMap<>();

  /** A run that is over. Its task stays open, as models read classes late. */
  record Run(
      JavacTask task,
      Iterable<? extends CompilationUnitTree> units,
      MemoryOutput output,
      DiagnosticCollector<JavaFileObject> messages) {}

  /** The checkpoint is called often, and may throw to give a run up. */
  Javac(Runnable checkpoint) {
    this.checkpoint = checkpoint;
  }

  Run run(SourceSet set, List<SourceObject> files, Supplier<Processor> tenon) {
    List<ServiceLoader.Provider<Processor>> others =
        processors.computeIfAbsent(set.processorPath(), Javac::processorsOn);
    try {
      return run(set, files, tenon.get(), others);
    } catch (RuntimeException | LinkageError | ServiceConfigurationError e) {
      checkpoint.run();
      if (others.isEmpty()) {
        throw e;
      }
      LOG.log(Level.WARNING, "The project's other annotation processors failed", e);
      return run(set, files, tenon.get(), List.of());
    }
  }

  private Run run(
      SourceSet set,
      List<SourceObject> files,
      Processor tenon,
      List<ServiceLoader.Provider<Processor>> others) {
    DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
    MemoryOutput output =
        new MemoryOutput(classPaths.computeIfAbsent(set.classPath(), this::fileManagerOf));
    JavacTask task =
        (JavacTask) compiler.getTask(Writer.nullWriter(), output, messages, OPTIONS, null, files);
    List<Processor> all = new ArrayList<>();
    others.forEach(other -> all.add(other.get()));
    all.add(tenon);
    task.setProcessors(all);
    task.addTaskListener(
        new TaskListener() {
          @Override
          public void started(TaskEvent event) {
            checkpoint.run();
          }
        });
    try {
      Run run = new Run(task, task.parse(), output, messages);
      var unused = task.analyze();
      return run;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private JavaFileManager fileManagerOf(List<Path> classPath) {
    StandardJavaFileManager files = compiler.getStandardFileManager(unused -> {}, null, UTF_8);
    try {
      files.setLocationFromPaths(
          StandardLocation.CLASS_PATH, classPath.stream().filter(Files::exists).toList());
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }

  private static List<ServiceLoader.Provider<Processor>> processorsOn(List<Path> path) {
    try {
      List<URL> urls = new ArrayList<>();
      for (Path jar : path) {
        urls.add(jar.toUri().toURL());
      }
      // The platform's loader would list the services of the JDK alone.
      ClassLoader loader =
          new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
      return ServiceLoader.load(Processor.class, loader).stream()
          .filter(each -> NOT_RUN.stream().noneMatch(each.type().getName()::startsWith))
          .toList();
    } catch (IOException | LinkageError | ServiceConfigurationError e) {
      LOG.log(Level.WARNING, "The project's other annotation processors cannot be loaded", e);
      return List.of();
    }
  }

  /**
   * Opens the jars anew, which a build may have replaced. No earlier run may be used afterwards.
   */
  void forgetJars() {
    for (JavaFileManager files : classPaths.values()) {
      try {
        files.close();
      } catch (IOException e) {
        LOG.log(Level.FINE, "A jar was not closed", e);
      }
    }
    classPaths.clear();
  }
}
