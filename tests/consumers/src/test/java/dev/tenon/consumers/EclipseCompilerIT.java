package dev.tenon.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The installed processor under ECJ. */
class EclipseCompilerIT {
  private static final String CLASS_PATH = System.getProperty("java.class.path");
  private static final String JAVA = Project.THIS_JDK.resolve("bin/java").toString();
  private static final Path FIXTURES = Path.of("../../processor/src/test/resources/fixtures");

  @TempDir Path folder;

  @Test
  void buildsAProgramAndItsPage() throws Exception {
    Project project = Project.copyOf(Project.TEMPLATES.resolve("plain"), folder);

    ecj(project).succeeded();

    String classPath = "classes" + File.pathSeparator + CLASS_PATH;
    Project.Outcome run =
        project.run(Project.THIS_JDK, List.of(JAVA, "-classpath", classPath, "Main"));
    assertThat(run.succeeded().lines()).isEqualTo(Project.TOTALS);
    assertThat(project.read("classes/Sales.html")).contains("sort by revenue desc");
  }

  @Test
  void showsTenonsMessageOnTheSteps() throws Exception {
    Project project = Project.copyOf(Project.TEMPLATES.resolve("plain"), folder);
    project.edit("src/main/java/Sale.java", "price", "prise");

    assertThat(ecj(project).failed())
        .containsPattern("ERROR in .*Sales.java \\(at line 9\\)")
        .contains("[unknown-field]", "did you mean `prise`?");
  }

  @Test
  void keepsTheParameterNamesOfAGenericParent() throws Exception {
    Project project = new Project(folder);
    Files.createDirectory(folder.resolve("src"));
    project.write(
        "src/Notes.java",
        """
        import dev.tenon.annotations.*;
        import java.util.List;
        interface Taking<T> { @Steps("take $n") List<T> first(List<T> rows, int n); }
        record Note(String text) {}
        @Transforms interface Notes extends Taking<Note> {}
        """);

    ecj(project).succeeded();

    assertThat(project.read("generated/NotesImpl.java")).contains("rows, int n)");
  }

  @Test
  void passesTheProcessorsFixturesWithNoWarningInGeneratedCode() throws Exception {
    Project.copyOf(FIXTURES, folder.resolve("src/fixtures"));

    assertThat(ecj(new Project(folder)).succeeded())
        .doesNotContainPattern("WARNING in .*generated");

    URL[] classes = {folder.resolve("classes").toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(classes, getClass().getClassLoader())) {
      for (Path file : filesIn(FIXTURES)) {
        String name = file.getFileName().toString().replace(".java", "");
        String prefix = Files.readString(file).contains("package fixtures;") ? "fixtures." : "";
        assertThat(loader.loadClass(prefix + name).getMethods())
            .filteredOn(EclipseCompilerIT::isCase)
            .isNotEmpty()
            .allSatisfy(method -> method.invoke(null));
      }
    }
  }

  private static boolean isCase(Method method) {
    return Modifier.isStatic(method.getModifiers())
        && method.getReturnType() == void.class
        && method.getParameterCount() == 0;
  }

  private static Project.Outcome ecj(Project project) throws Exception {
    Path jar =
        Path.of(BatchCompiler.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    List<String> command =
        new ArrayList<>(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-jar", jar.toString(), "-17"));
    command.addAll(List.of("-encoding", "UTF-8", "-classpath", CLASS_PATH, "-Atenon.pages=true"));
    command.addAll(List.of("-processorpath", Installed.jar("tenon-processor").toString()));
    command.addAll(List.of("-d", "classes", "-s", "generated"));
    filesIn(project.folder().resolve("src")).forEach(file -> command.add(file.toString()));
    return project.run(Project.THIS_JDK, command);
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }
}
