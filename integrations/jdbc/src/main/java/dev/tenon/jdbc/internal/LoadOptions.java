package dev.tenon.jdbc.internal;

/** What the user has said about a load. */
public record LoadOptions(
    Session.Opener sessions,
    TableShape shape,
    boolean upsert,
    int batchSize,
    boolean dryRun,
    boolean allowsMissingChildren) {
  private static final int USUAL_BATCH = 1000;

  public LoadOptions(Session.Opener sessions, TableShape shape, boolean upsert) {
    this(sessions, shape, upsert, USUAL_BATCH, false, false);
  }

  public LoadOptions withBatchSize(int batchSize) {
    return new LoadOptions(sessions, shape, upsert, batchSize, dryRun, allowsMissingChildren);
  }

  public LoadOptions asDryRun() {
    return new LoadOptions(sessions, shape, upsert, batchSize, true, allowsMissingChildren);
  }

  public LoadOptions allowingMissingChildren() {
    return new LoadOptions(sessions, shape, upsert, batchSize, dryRun, true);
  }
}
