package dev.tenon.processor.outline;

import java.util.Set;

/**
 * A field, from the step that makes, moves or changes it up to the next that does.
 *
 * @param number its place among its method's, from 1
 * @param matches the look-ups whose success its presence tells
 */
record Version(int number, Listing field, Set<Value> values, Set<Value> matches) {
  @Override
  public boolean equals(Object other) {
    return other instanceof Version version && number == version.number;
  }

  @Override
  public int hashCode() {
    return number;
  }
}
