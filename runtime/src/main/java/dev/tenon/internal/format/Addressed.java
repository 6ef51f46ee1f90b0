package dev.tenon.internal.format;

import java.util.List;

/** A source or a sink that can say where its data lies, for lineage. */
public interface Addressed {
  /** Its files or its tables; none for a stream. This may ask a database. */
  List<Address> addresses();

  /**
   * One file, folder, table or query.
   *
   * @param system a URI, a JDBC URL or a connector's server, which may hold a password
   * @param name a table's, after its schema's, or a query's text; empty for a URI
   * @param list the path of the list whose elements it holds, or the empty string for whole rows
   */
  record Address(String system, List<String> name, String list) {}
}
