package dev.tenon.internal.flow;

/**
 * What found a row bad, or warned: a step of a method call, or with call 0 the input of that
 * number.
 */
public record RejectionSite(int call, int number) {
  public static final RejectionSite NONE = new RejectionSite(0, -1);

  public static RejectionSite source(int input) {
    return new RejectionSite(0, input);
  }
}
