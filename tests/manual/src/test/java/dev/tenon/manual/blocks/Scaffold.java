package dev.tenon.manual.blocks;

import static java.util.stream.Collectors.joining;

import dev.tenon.manual.Block;
import dev.tenon.manual.Manual;
import dev.tenon.manual.blocks.Piece.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Makes Java files of a page's blocks. Each block gets a package of its own, so that a page may
 * declare a name twice.
 *
 * <p>A block sees the types and imports of its page, and the page's context: the file of the page's
 * name in {@code src/test/resources/context}, which holds the imports, types, variables and methods
 * that the page takes for granted. A block's methods become a descriptor's, and its statements a
 * method's body. A block that starts with {@code package} is a whole file, and gets no help.
 */
final class Scaffold {
  private static final Path CONTEXTS = Path.of("src", "test", "resources", "context");
  private static final String USUAL_IMPORTS =
      Stream.of(
              "dev.tenon",
              "dev.tenon.annotations",
              "dev.tenon.io",
              "java.math",
              "java.nio.file",
              "java.time",
              "java.util")
          .map(name -> "import " + name + ".*;")
          .collect(joining());

  private final List<Block> allBlocks;
  private final List<Block> javaBlocks;
  private final List<Piece> context;
  private final List<Piece> shared;

  Scaffold(Path page) throws IOException {
    allBlocks = Manual.blocks(page);
    javaBlocks = Manual.blocks(page, "java");
    Path file = CONTEXTS.resolve(page.getFileName().toString().replace(".md", ".txt"));
    context =
        Files.exists(file)
            ? Piece.of(new Block(file, 1, "java", Files.readString(file)))
            : List.of();
    shared =
        javaBlocks.stream()
            .filter(block -> quotedMessage(block).isEmpty())
            .flatMap(block -> Piece.of(block).stream())
            .toList();
  }

  List<Block> blocks() {
    return javaBlocks;
  }

  /** The compiler's message, if one stands right below the block, which then shows a mistake. */
  Optional<String> quotedMessage(Block block) {
    return allBlocks.stream()
        .filter(next -> next.line() == block.end() + 3 && next.language().equals("text"))
        .map(next -> next.text().strip())
        .filter(text -> text.matches("(?s)\\[[a-z-]+] .*"))
        .findFirst();
  }

  static String packageOf(Block block) {
    return "page_" + block.place().replaceAll("\\W", "_");
  }

  List<Source> sources(Block block) {
    List<Piece> pieces = Piece.of(block);
    if (!only(Kind.PACKAGE, pieces).isEmpty()) {
      return List.of(wholeFile(block));
    }
    String in = packageOf(block) + ".";
    String head = "package " + packageOf(block) + ";" + USUAL_IMPORTS + imports(pieces);
    List<Source> sources = new ArrayList<>();
    for (Piece type : typesSeenFrom(block)) {
      sources.add(Source.around(in + type.name(), head, List.of(type), ""));
    }
    if (quotedMessage(block).isPresent()) {
      // Quoted messages call the class around a mistake `app.App`, and some need it to be private.
      List<Piece> members = pieces.stream().filter(piece -> piece.kind() != Kind.IMPORT).toList();
      sources.add(Source.around(in + "App", head + "class App {", members, "}"));
      return sources;
    }
    List<Piece> methods = only(Kind.METHOD, pieces).stream().map(Scaffold::withSomeSteps).toList();
    if (!methods.isEmpty()) {
      sources.add(
          Source.around(in + "Methods", head + "@Transforms interface Methods {", methods, "}"));
    }
    // Also where there are none: that class holds the imports of a block that has nothing else.
    List<Piece> statements = new ArrayList<>(only(Kind.STATEMENT, pieces));
    statements.add(new Piece(block, block.end(), Kind.STATEMENT, "", ""));
    String start = "abstract class Statements { void run() throws Exception {";
    sources.add(Source.around(in + "Statements", head + start, statements, "}" + givens() + "}"));
    return sources;
  }

  static Source wholeFile(Block block) {
    return Source.whole(className(block), block.page(), block.line(), block.text());
  }

  /** The qualified name of a whole file's first type. */
  static String className(Block block) {
    List<Piece> pieces = Piece.of(block);
    String packageName = only(Kind.PACKAGE, pieces).get(0).text().replaceAll("package |;", "");
    return packageName + "." + only(Kind.TYPE, pieces).get(0).name();
  }

  /** Of types with one name, the nearest above wins, as it does for a reader. */
  private List<Piece> typesSeenFrom(Block block) {
    Map<String, Piece> types = new LinkedHashMap<>();
    only(Kind.TYPE, context).forEach(type -> types.put(type.name(), type));
    for (Piece type : only(Kind.TYPE, shared)) {
      if (type.line() < block.end() || !types.containsKey(type.name())) {
        types.put(type.name(), type);
      }
    }
    return List.copyOf(types.values());
  }

  private String imports(List<Piece> own) {
    return Stream.of(context, shared, own)
        .flatMap(pieces -> only(Kind.IMPORT, pieces).stream())
        .map(Piece::text)
        .distinct()
        .collect(joining());
  }

  /** The context's variables are fields, so that a block may declare the same names. */
  private String givens() {
    return Stream.of(Kind.STATEMENT, Kind.METHOD)
        .flatMap(kind -> only(kind, context).stream())
        .map(piece -> piece.text() + "\n")
        .collect(joining());
  }

  /** A page writes {@code @Steps("...")} for a method whose steps it gives further on. */
  private static Piece withSomeSteps(Piece method) {
    String text = method.text().replace("@Steps(\"...\")", "@Steps(\"keep *\")");
    return new Piece(method.block(), method.line(), method.kind(), method.name(), text);
  }

  private static List<Piece> only(Kind kind, List<Piece> pieces) {
    return pieces.stream().filter(piece -> piece.kind() == kind).toList();
  }
}
