package dev.tenon.processor.proof.oracle;

/** The fields at hand do not allow what the generator tried, so it tries something else. */
final class DeadEnd extends RuntimeException {
  private static final long serialVersionUID = 1;

  DeadEnd() {
    super(null, null, false, false);
  }

  static void unless(boolean possible) {
    if (!possible) {
      throw new DeadEnd();
    }
  }
}
