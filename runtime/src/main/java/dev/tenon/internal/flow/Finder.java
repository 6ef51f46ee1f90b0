package dev.tenon.internal.flow;

/** What found a row bad: a step of a method call, or with call 0 the input of that number. */
public record Finder(int call, int number) {
  public static final Finder NOBODY = new Finder(0, -1);

  public static Finder source(int input) {
    return new Finder(0, input);
  }
}
