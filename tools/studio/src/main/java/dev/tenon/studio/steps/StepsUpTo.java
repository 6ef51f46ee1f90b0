package dev.tenon.studio.steps;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.processor.syntax.Line;
import dev.tenon.processor.syntax.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The steps that give the rows of one box, as the text of a method that ends there. */
public final class StepsUpTo {
  private StepsUpTo() {}

  public static String of(StepsMethod method, StepPath path) {
    List<Line> all = method.analysis().script().lines();
    List<Line> lines = new ArrayList<>();
    for (int depth = 1; depth <= path.indexes().size(); depth++) {
      StepPath level = new StepPath(path.indexes().subList(0, depth));
      boolean isLast = depth == path.indexes().size();
      for (Line line : level.siblingsIn(all).subList(0, level.index() + (isLast ? 1 : 0))) {
        add(line, lines);
      }
    }
    // A let's own box has the rows of its branch.
    while (!lines.isEmpty() && lines.get(lines.size() - 1).step() instanceof Step.Let let) {
      lines.remove(lines.size() - 1);
      let.lines().forEach(line -> add(line, lines));
    }
    String text = method.steps().text();
    return withoutUnusedLets(lines).stream()
        .map(line -> text.substring(line.span().start(), line.span().end()))
        .collect(Collectors.joining("\n"));
  }

  /** A {@code from} must come first, so it takes the place of the steps before it. */
  private static void add(Line line, List<Line> lines) {
    if (!(line.step() instanceof Step.From from)) {
      lines.add(line);
      return;
    }
    List<Line> standAlone = lines.stream().filter(StepsUpTo::isLetOfItsOwnRows).toList();
    int let = lines.size() - 1;
    while (let >= 0 && !nameOf(lines.get(let)).equals(from.other().text())) {
      let--;
    }
    List<Line> branch = let < 0 ? List.of() : StepPath.branchOf(lines.get(let));
    lines.subList(Math.max(0, let), lines.size()).clear();
    if (let < 0) {
      lines.add(line);
    }
    branch.forEach(each -> add(each, lines));
    standAlone.stream().filter(each -> !lines.contains(each)).forEach(lines::add);
  }

  private static boolean isLetOfItsOwnRows(Line line) {
    List<Line> branch = StepPath.branchOf(line);
    return !branch.isEmpty() && branch.get(0).step() instanceof Step.From;
  }

  private static String nameOf(Line line) {
    return line.step() instanceof Step.Let let ? let.name().text() : "";
  }

  private static List<Line> withoutUnusedLets(List<Line> lines) {
    List<Line> kept = new ArrayList<>();
    Set<String> namedLater = new HashSet<>();
    for (int i = lines.size() - 1; i >= 0; i--) {
      Line line = lines.get(i);
      if (!line.keyword().equals("let") || namedLater.contains(nameOf(line))) {
        kept.add(0, line);
        namedLater.addAll(line.words());
      }
    }
    return kept;
  }
}
