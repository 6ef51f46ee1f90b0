package dev.tenon.processor.model;

import java.util.List;
import java.util.Map;

/**
 * What a record declares about its columns in files.
 *
 * @param positions one for each component, or none
 * @param scales by the component's name, in their order
 */
public record FileLayout(List<Position> positions, Map<String, Integer> scales) {
  public static final FileLayout NONE = new FileLayout(List.of(), Map.of());

  /** A column of fixed-width text. */
  public record Position(int from, int to, boolean alignsRight, char pad, int impliedDecimals) {}
}
