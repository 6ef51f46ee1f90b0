package dev.tenon.releases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs {@code java} and {@code javac} in processes of their own, which see only the given jars. */
final class Jdk {
  /** Short runs start sooner without the optimizing compiler and the collector's threads. */
  private static final List<String> QUICK = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  private Jdk() {}

  static Command java(ClassPath classPath, List<String> arguments, Path workingFolder)
      throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(List.of(tool("java")));
    words.addAll(QUICK);
    // The quick compiler's frames are larger, and JSON at its deepest overflows the usual stack.
    words.add("-Xss4m");
    words.addAll(arguments);
    return run(words, classPath, workingFolder);
  }

  /** Compiles every file under the folders, with the processor of that class path and all lints. */
  static Command javac(ClassPath classPath, List<Path> sourceFolders, Path classes)
      throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(List.of(tool("javac")));
    QUICK.forEach(option -> words.add("-J" + option));
    words.addAll(List.of("-J-Duser.language=en", "--release", "17", "-encoding", "UTF-8"));
    // Other projects' jars name files in their manifests that are not there.
    words.addAll(List.of("-Xlint:all,-processing,-path", "-implicit:none", "-Atenon.pages=true"));
    words.addAll(List.of("-processorpath", classPath.jar("tenon-processor").toString()));
    words.addAll(List.of("-d", classes.toString()));
    for (Path folder : sourceFolders) {
      try (Stream<Path> files = Files.walk(folder.toAbsolutePath())) {
        files
            .map(Path::toString)
            .filter(file -> file.endsWith(".java"))
            .sorted()
            .forEach(words::add);
      }
    }
    return run(words, classPath, classes);
  }

  private static Command run(List<String> words, ClassPath classPath, Path workingFolder)
      throws IOException, InterruptedException {
    return Command.run(
        words,
        Map.of("CLASSPATH", classPath.toString(), "SPARK_LOCAL_IP", "127.0.0.1"),
        workingFolder);
  }

  private static String tool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }
}
