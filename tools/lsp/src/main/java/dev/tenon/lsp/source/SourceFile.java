package dev.tenon.lsp.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A Java file of the workspace. It is parsed only when something needs it, so a quick search says
 * beforehand what it may declare.
 */
public final class SourceFile {
  private static final Pattern PACKAGE =
      Pattern.compile("//.*|/\\*(?s:.*?)\\*/|\\bpackage\\s+([^;\\s]+)\\s*;|\\b(?:import|class)\\s");
  private static final Pattern DECLARED =
      Pattern.compile("(?:class|interface|enum|record)\\s+(?=(\\p{javaJavaIdentifierPart}++))");
  private static final Pattern RETURNED =
      Pattern.compile(
          "\\b(\\p{javaJavaIdentifierPart}++)(?=[\\s>]++\\p{javaJavaIdentifierPart}++\\s*\\()");

  private final Path path;
  private @Nullable SourceText edited;
  private List<Object> stamp = List.of();
  private String packageName = "";
  private Set<String> mayProvide = Set.of();
  private boolean usesTenon;
  private @Nullable JavaFile parsed;
  private @Nullable JavaFile lastSound;

  SourceFile(Path path) {
    this.path = path;
  }

  public Path path() {
    return path;
  }

  public String packageName() {
    return packageName;
  }

  /** Whether it may have anything for Tenon's processor. */
  public boolean usesTenon() {
    return usesTenon;
  }

  /** The folder of the default package, if its own folder follows its package. */
  public Path root() {
    Path folder = path.resolveSibling("").normalize();
    Path names = Path.of("", packageName.split("\\.", -1));
    return packageName.isEmpty() || !folder.endsWith(names)
        ? folder
        : folder.resolve("../".repeat(names.getNameCount())).normalize();
  }

  /** The editor's text while it has the file open. */
  public @Nullable SourceText edited() {
    return edited;
  }

  public SourceText source() {
    if (parsed != null) {
      return parsed.source();
    }
    try {
      return edited != null ? edited : onDisk(new String(Files.readAllBytes(path), UTF_8));
    } catch (IOException gone) {
      return onDisk("");
    }
  }

  private SourceText onDisk(String text) {
    return new SourceText(path, path.toUri().toString(), text);
  }

  public JavaFile java() {
    if (parsed == null) {
      parsed = JavaParser.parse(source());
      lastSound = parsed.isBroken() ? lastSound : parsed;
    }
    return parsed;
  }

  /** The version to compile: while its declarations are half typed, the last that was whole. */
  public JavaFile compilable() {
    JavaFile current = java();
    return lastSound == null ? current : lastSound;
  }

  Set<String> mayProvide() {
    return mayProvide;
  }

  boolean differsFrom(BasicFileAttributes onDisk) {
    return edited == null && !stamp.equals(stampOf(onDisk));
  }

  private static List<Object> stampOf(BasicFileAttributes file) {
    return List.of(file.lastModifiedTime(), file.size());
  }

  void read(BasicFileAttributes onDisk) {
    stamp = stampOf(onDisk);
    edit(null);
  }

  void edit(@Nullable SourceText text) {
    // The version that is replaced may be the last whole one.
    if (text != null && edited != null && lastSound == null) {
      JavaFile unused = java();
    }
    edited = text;
    parsed = null;
    search(source().text());
  }

  private void search(String text) {
    Matcher start = PACKAGE.matcher(text);
    boolean found = start.find();
    while (found && start.group().startsWith("/")) {
      found = start.find();
    }
    packageName = found && start.group(1) != null ? start.group(1) : "";
    usesTenon = text.contains("dev.tenon.annotations");
    mayProvide =
        (text.contains("DeriveResult") ? List.of(DECLARED, RETURNED) : List.of(DECLARED))
            .stream()
                .flatMap(pattern -> pattern.matcher(text).results())
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
  }
}
