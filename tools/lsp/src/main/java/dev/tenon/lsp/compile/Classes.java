package dev.tenon.lsp.compile;

import dev.tenon.lsp.build.SourceSet;
import dev.tenon.lsp.source.JavaFile;
import dev.tenon.lsp.source.JavaParser;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.lsp.source.SourceObject;
import dev.tenon.lsp.source.SourceText;
import dev.tenon.processor.TenonProcessor;
import dev.tenon.processor.model.Descriptor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * A program as a build would compile it, in memory.
 *
 * @param bytes each class's by its binary name; none if there are errors
 */
public record Classes(Map<String, byte[]> bytes, List<Path> classPath, List<String> errors) {

  /** Compiles a main file with all that it leads to. Some texts stand in for their files'. */
  static Classes of(
      SourceText main,
      List<SourceText> standIns,
      Consumer<Descriptor> models,
      SourceSet set,
      Dependencies dependencies,
      Javac javac) {
    Map<Path, SourceText> others =
        standIns.stream().collect(Collectors.toMap(SourceText::path, each -> each));
    Map<Path, JavaFile> files = new LinkedHashMap<>(Map.of(main.path(), JavaParser.parse(main)));
    for (List<JavaFile> pending = new ArrayList<>(files.values()); !pending.isEmpty(); ) {
      for (SourceFile used : dependencies.usedAnywhereIn(pending.remove(pending.size() - 1))) {
        if (!files.containsKey(used.path())) {
          SourceText other = others.get(used.path());
          JavaFile java = other == null ? used.java() : JavaParser.parse(other);
          files.put(used.path(), java);
          pending.add(java);
        }
      }
    }
    List<SourceObject> inputs =
        files.values().stream()
            .map(java -> new SourceObject(java.source().path().toUri(), java.source().text()))
            .toList();
    Javac.Run run = javac.run(set, inputs, () -> new TenonProcessor(models, null));
    try {
      Iterable<? extends JavaFileObject> unused =
          errorsOf(run).isEmpty() ? run.task().generate() : List.of();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Classes(run.output().classes(), set.classPath(), errorsOf(run));
  }

  /** Tenon's own come first, as javac's may only follow from them. */
  private static List<String> errorsOf(Javac.Run run) {
    return Stream.of(true, false)
        .flatMap(
            isTenons ->
                run.messages().getDiagnostics().stream()
                    .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                    .filter(each -> each.getCode().endsWith("proc.messager") == isTenons))
        .map(
            each ->
                (each.getSource() == null
                        ? ""
                        : each.getSource().getName().replaceFirst(".*[/\\\\]", "") + ": ")
                    + each.getMessage(Locale.ROOT).lines().findFirst().orElse(""))
        .distinct()
        .toList();
  }
}
