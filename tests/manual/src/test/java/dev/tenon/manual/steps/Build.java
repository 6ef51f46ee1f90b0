package dev.tenon.manual.steps;

import dev.tenon.Rows;
import dev.tenon.manual.Javac;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Compiles and runs examples, all together, since a javac for each would take minutes. */
final class Build {
  private Build() {}

  static Map<Example, Outcome> outcomes(List<Example> examples, Path folder)
      throws IOException, ReflectiveOperationException {
    Map<Example, Outcome> outcomes = new LinkedHashMap<>();
    List<Program> programs = new ArrayList<>();
    for (Example example : examples) {
      programs.add(new Program("example" + programs.size(), example));
    }
    // One error stops all of javac's output, so the examples with errors drop out until none is
    // left.
    Path classes;
    do {
      classes = Files.createTempDirectory(folder, "classes");
      outcomes.putAll(compile(programs, classes));
    } while (programs.removeIf(program -> !outcomes.get(program.example()).compiles())
        && !programs.isEmpty());

    URL[] path = {classes.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, Build.class.getClassLoader())) {
      for (Program program : programs) {
        Object rows = loader.loadClass(program.startClass()).getMethod("rows").invoke(null);
        outcomes.get(program.example()).run((Rows<?>) rows);
      }
    }
    return outcomes;
  }

  private static Map<Example, Outcome> compile(List<Program> programs, Path classes) {
    Map<Example, Outcome> outcomes = new LinkedHashMap<>();
    programs.forEach(program -> outcomes.put(program.example(), new Outcome()));
    for (Diagnostic<? extends JavaFileObject> diagnostic :
        Javac.compile(programs, classes, "-Xlint:-auxiliaryclass")) {
      Program owner =
          programs.stream()
              .filter(program -> program.owns(diagnostic.getSource()))
              .findFirst()
              .orElseThrow(() -> new AssertionError(diagnostic));
      outcomes.get(owner.example()).compilerSaid(diagnostic);
    }
    return outcomes;
  }
}
