package dev.tenon.manual.blocks;

import dev.tenon.manual.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One import, type, method or statement of a block.
 *
 * <p>A block may mix them as no Java file can, so javac's parser cannot take it apart. A wrong
 * guess here hides nothing: every line is in some piece, and a piece in the wrong place does not
 * compile.
 *
 * @param line the page's line on which the text starts
 * @param name a type's name, or else nothing
 */
record Piece(Block block, int line, Kind kind, String name, String text) {
  enum Kind {
    PACKAGE,
    IMPORT,
    TYPE,
    METHOD,
    STATEMENT
  }

  private static final Pattern LITERAL_OR_COMMENT =
      Pattern.compile(
          "(?s)\"\"\".*?\"\"\"|\"(\\\\.|[^\"\\\\\n])*+\"|'(\\\\.|[^'\\\\\n])'|//[^\n]*|/\\*.*?\\*/");
  private static final Pattern TYPE =
      Pattern.compile("\\b(?:record|class|interface|enum)\\s+(\\w+)");
  private static final Pattern METHOD =
      Pattern.compile(
          "(?!(?:new|return|throw|assert|else)\\b)[^=]*[\\w>\\]]\\s+\\w+\\(\\)[\\w\\s,]*(?:;|\\{})");

  static List<Piece> of(Block block) {
    List<String> lines = block.text().lines().toList();
    List<String> code = blankOutLiterals(block.text()).lines().toList();
    List<Piece> pieces = new ArrayList<>();
    // The piece so far, less what is inside its brackets.
    StringBuilder outline = new StringBuilder();
    int depth = 0;
    int start = 0;
    for (int at = 0; at < lines.size(); at++) {
      for (char c : (code.get(at) + " ").toCharArray()) {
        depth -= ")}]".indexOf(c) < 0 ? 0 : 1;
        if (depth == 0) {
          outline.append(c);
        }
        depth += "({[".indexOf(c) < 0 ? 0 : 1;
      }
      String shape = outline.toString().strip();
      if (shape.endsWith(";") || shape.endsWith("}") || at == lines.size() - 1) {
        String text = String.join("\n", lines.subList(start, at + 1));
        pieces.add(of(block, block.line() + start, shape, text));
        outline.setLength(0);
        start = at + 1;
      }
    }
    return pieces;
  }

  private static Piece of(Block block, int line, String shape, String text) {
    Matcher type = TYPE.matcher(shape);
    if (type.find()) {
      return new Piece(block, line, Kind.TYPE, type.group(1), text);
    }
    if (shape.startsWith("package ")) {
      return new Piece(block, line, Kind.PACKAGE, "", shape);
    }
    if (shape.startsWith("import ")) {
      return new Piece(block, line, Kind.IMPORT, "", shape);
    }
    return new Piece(
        block, line, METHOD.matcher(shape).matches() ? Kind.METHOD : Kind.STATEMENT, "", text);
  }

  private static String blankOutLiterals(String text) {
    return LITERAL_OR_COMMENT
        .matcher(text)
        .replaceAll(found -> found.group().replaceAll("[^\n]", " "));
  }
}
