package dev.tenon.processor;

import com.google.testing.compile.JavaFileObjects;
import com.sun.source.util.JavacTask;
import dev.tenon.processor.analysis.Analysis;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Method;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Descriptors as a tool gets them: from one run of the compiler, whose task stays open. */
public final class Models {

  private final Map<String, Descriptor> descriptors = new HashMap<>();

  public Models(List<String> sources) {
    List<JavaFileObject> files =
        sources.stream()
            .map(source -> JavaFileObjects.forSourceString(Fixture.nameOf(source), source))
            .toList();
    try {
      String output = Files.createTempDirectory(Path.of("target"), "models").toString();
      JavacTask task =
          (JavacTask)
              ToolProvider.getSystemJavaCompiler()
                  .getTask(
                      null,
                      null,
                      unused -> {},
                      List.of("-sourcepath", "", "-d", output),
                      null,
                      files);
      task.setProcessors(
          List.of(
              new TenonProcessor(
                  descriptor -> descriptors.put(descriptor.name().toString(), descriptor), null)));
      task.analyze();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Descriptor descriptor(String name) {
    return descriptors.get(name);
  }

  public Method method(String descriptor, String name) {
    return descriptor(descriptor).methods().stream()
        .filter(method -> method.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  public Analysis analyse(String descriptor, String method, String steps) {
    return Analysis.of(descriptor(descriptor), method(descriptor, method), steps);
  }
}
