package dev.tenon.processor.errors;

import dev.tenon.processor.Fixture;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** All that the compiler says of many sources, which are compiled together to save time. */
final class Messages {
  private static final Pattern PACKAGE = Pattern.compile("\\bcase(\\d+)\\b");

  private final Map<String, String> bySource = new HashMap<>();

  Messages(List<String> sources) throws IOException {
    List<String> distinct = sources.stream().distinct().toList();
    List<String> files = new ArrayList<>();
    for (String source : distinct) {
      files.add(Case.asFile(source, "case" + files.size()));
    }
    files.add(Files.readString(CaseFile.FOLDER.resolve("Shop.java")));
    for (Diagnostic<? extends JavaFileObject> diagnostic :
        Fixture.compile(files.toArray(String[]::new)).diagnostics()) {
      Matcher owner =
          PACKAGE.matcher(diagnostic.getSource() == null ? "" : diagnostic.getSource().getName());
      if (!owner.find()) {
        throw new AssertionError("this belongs to no case: " + diagnostic);
      }
      int index = Integer.parseInt(owner.group(1));
      String source = distinct.get(index);
      String place = Case.isJava(source) ? place(diagnostic, files.get(index)) : "";
      bySource.merge(source, place + text(diagnostic), (first, next) -> first + "\n" + next);
    }
  }

  String of(String source) {
    return bySource.getOrDefault(source, "");
  }

  private static String place(Diagnostic<? extends JavaFileObject> diagnostic, String file) {
    if (!diagnostic.getSource().getName().endsWith("/App.java")) {
      return "on generated code:\n";
    }
    String line = file.lines().toList().get((int) diagnostic.getLineNumber() - 1);
    return "on: " + line.strip() + "\n";
  }

  /** The wording of javac's own messages changes between releases, and their codes do not. */
  private static String text(Diagnostic<? extends JavaFileObject> diagnostic) {
    return diagnostic.getCode().endsWith("proc.messager")
        ? PACKAGE.matcher(diagnostic.getMessage(Locale.ROOT)).replaceAll("app")
        : "javac: " + diagnostic.getCode();
  }
}
