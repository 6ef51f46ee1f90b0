/** Rows, schemas and the local engine. */
@SuppressWarnings("module") // Tenon's other modules are built after this one.
module dev.tenon {
  requires transitive dev.tenon.annotations;
  requires static org.jspecify;

  exports dev.tenon;
  exports dev.tenon.spi;
  exports dev.tenon.spi.fold;
  exports dev.tenon.spi.function;
  exports dev.tenon.spi.mapping;
  exports dev.tenon.internal to
      dev.tenon.excel,
      dev.tenon.io,
      dev.tenon.jdbc,
      dev.tenon.jobs,
      dev.tenon.openlineage,
      dev.tenon.parquet,
      dev.tenon.spark;
  exports dev.tenon.internal.cluster to
      dev.tenon.excel,
      dev.tenon.io,
      dev.tenon.parquet,
      dev.tenon.spark;
  exports dev.tenon.internal.codec to
      dev.tenon.io,
      dev.tenon.spark;
  exports dev.tenon.internal.disk to
      dev.tenon.io,
      dev.tenon.jdbc,
      dev.tenon.spark;
  exports dev.tenon.internal.flow to
      dev.tenon.spark;
  exports dev.tenon.internal.format to
      dev.tenon.excel,
      dev.tenon.io,
      dev.tenon.jdbc,
      dev.tenon.openlineage,
      dev.tenon.parquet,
      dev.tenon.spark;
  exports dev.tenon.internal.plan to
      dev.tenon.openlineage,
      dev.tenon.spark;
  exports dev.tenon.internal.report to
      dev.tenon.openlineage;
  exports dev.tenon.internal.run to
      dev.tenon.spark;
  exports dev.tenon.internal.sink to
      dev.tenon.openlineage;
  exports dev.tenon.internal.source to
      dev.tenon.spark;
  exports dev.tenon.internal.spill to
      dev.tenon.spark;
  exports dev.tenon.internal.stage to
      dev.tenon.spark;
  exports dev.tenon.internal.text to
      dev.tenon.cli,
      dev.tenon.excel,
      dev.tenon.io,
      dev.tenon.jdbc;
}
