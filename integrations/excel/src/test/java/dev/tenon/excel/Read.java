package dev.tenon.excel;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import java.util.ArrayList;
import java.util.List;

/** The good rows and the problems of a run that lets bad rows go. Warnings are among the latter. */
record Read<T>(List<T> rows, List<Problem> problems) {
  static <T> Read<T> of(Rows<T> rows) {
    List<Problem> problems = new ArrayList<>();
    return new Read<>(
        Engine.local().onBadRow(problems::add).onWarning(problems::add).toList(rows), problems);
  }
}
