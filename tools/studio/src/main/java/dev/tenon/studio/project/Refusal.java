package dev.tenon.studio.project;

/** Why Studio does not do what was asked, in words for its user. Nothing has changed. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Refusal(String reason) {
    super(reason);
  }
}
