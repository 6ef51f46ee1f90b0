package dev.tenon.manual.blocks;

import dev.tenon.manual.Block;
import dev.tenon.manual.Javac;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * Compiles the {@code java} blocks of some pages: in one run the sound, in another the mistaken.
 */
final class JavaBlocks {
  private final List<Source> sound = new ArrayList<>();
  private final List<Source> mistaken = new ArrayList<>();
  private final Map<Block, String> quotes = new LinkedHashMap<>();

  JavaBlocks(List<Path> pages) throws IOException {
    for (Path page : pages) {
      Scaffold scaffold = new Scaffold(page);
      for (Block block : scaffold.blocks()) {
        scaffold.quotedMessage(block).ifPresent(quote -> quotes.put(block, quote));
        (quotes.containsKey(block) ? mistaken : sound).addAll(scaffold.sources(block));
      }
    }
  }

  /** Every error and warning about the blocks that should compile. */
  List<String> complaints(Path classes) {
    // Each block has a copy of its page's types, so a mistake in one of those is told many times.
    return Javac.compile(sound, classes, "-Werror").stream()
        .filter(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.NOTE)
        .map(Object::toString)
        .distinct()
        .toList();
  }

  /** The blocks that show a mistake, but do not give the message that is quoted below them. */
  List<String> misquotes(Path classes) {
    List<Diagnostic<? extends JavaFileObject>> diagnostics = Javac.compile(mistaken, classes);
    List<String> misquotes = new ArrayList<>();
    quotes.forEach(
        (block, quote) -> {
          String name = Scaffold.packageOf(block);
          List<String> messages =
              diagnostics.stream()
                  .filter(each -> isIn(name, each.getSource()))
                  .map(each -> each.getMessage(Locale.ROOT).replace(name, "app"))
                  .toList();
          if (messages.stream().noneMatch(message -> words(message).startsWith(words(quote)))) {
            misquotes.add(block.place() + " gives " + messages + ", and not " + quote);
          }
        });
    return misquotes;
  }

  private static boolean isIn(String packageName, JavaFileObject file) {
    return file != null && file.toUri().getPath().contains("/" + packageName + "/");
  }

  /** javac indents a message's further lines in its own way. */
  static String words(String message) {
    return message.strip().replaceAll("\\s+", " ");
  }
}
